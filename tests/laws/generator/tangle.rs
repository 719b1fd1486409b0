//! Machines whose arms lead anywhere, in any manner. Each has the states `A`, `Pair { B, C }`, `D` and `E`.

use super::{Dice, Machine, noting};

const LEAVES: [&str; 5] = ["A", "B", "C", "D", "E"];

pub(crate) fn machine(dice: &mut Dice) -> Machine {
    let timing = dice.timing();
    Tangle::new(dice, "Top", timing).build(false)
}

/// `Top` runs `Middle` and `Side`, and `Middle` runs `Deep`.
pub(crate) fn tree(dice: &mut Dice) -> Vec<Machine> {
    const MODES: [&str; 3] = ["", "resume ", "pause "];
    let middle_mode = MODES[dice.seed as usize % 3];
    let [deep_mode, side_mode] = [dice.pick(&["resume ", "pause ", "pause "]), dice.pick(&MODES)];
    let mut saved = |name, inner: &[(&'static str, &'static str, &Machine)]| {
        let timing = dice.any_timing();
        let mut tangle = Tangle::new(dice, name, timing);
        tangle.machine.is_saved = true;
        tangle.machine.has_result =
            name != "Top" && tangle.dice.has_later_words && !tangle.dice.one_in(3);
        for &(field, mode, machine) in inner {
            let (host, runs) =
                (tangle.dice.pick(&["A", "Pair", "D"]), format!("{mode}{field}: {}", machine.name));
            tangle.inner.push(Inner { host, field, runs, has_result: machine.has_result });
        }
        tangle.build(name != "Top")
    };
    let [deep, side] = ["Deep", "Side"].map(|name| saved(name, &[]));
    let middle = saved("Middle", &[("deep", deep_mode, &deep)]);
    let top = saved("Top", &[("middle", middle_mode, &middle), ("side", side_mode, &side)]);
    vec![top, middle, side, deep]
}

/// One that means the same among other states. So it has no `_` in `on tick`, and nothing that only a start would
/// clear. Its presses share a slot, so that one which ends it leaves no other kept.
pub(crate) fn behaviour(dice: &mut Dice) -> Machine {
    let timing = dice.timing();
    let mut tangle = Tangle::new(dice, "Behaviour", timing);
    tangle.has_dice_and_cooldowns = false;
    tangle.ways_to_be_done("");
    tangle.states_and_targets();
    tangle.arms("");
    tangle.machine
}

#[derive(Clone)]
struct Inner {
    host: &'static str,
    field: &'static str,
    /// Its entry in the host's `runs(..)`.
    runs: String,
    has_result: bool,
}

struct Tangle<'a> {
    dice: &'a mut Dice,
    machine: Machine,
    inner: Vec<Inner>,
    /// What an arm may aim at, in any manner.
    targets: Vec<String>,
    /// Both outlive a fresh start, so most seeds go without.
    has_dice_and_cooldowns: bool,
}

fn press(event: &str, apart: &str) -> String {
    format!("{event} buffer(world.patience){apart}")
}

impl<'a> Tangle<'a> {
    fn new(dice: &'a mut Dice, name: &str, timing: &str) -> Self {
        let has_dice_and_cooldowns = dice.seed % 4 == 3;
        Self {
            dice,
            machine: Machine::new(name, timing),
            inner: Vec::new(),
            targets: Vec::new(),
            has_dice_and_cooldowns,
        }
    }

    fn build(mut self, can_be_done: bool) -> Machine {
        if can_be_done {
            self.ways_to_be_done(" apart");
        }
        self.states_and_targets();
        self.targets.extend(["resume Pair"; 2].map(String::from));
        for inner in self.inner.clone() {
            self.talk_to(&inner);
        }
        self.arms(" apart");
        let anywhere = format!("_ if world.flag(3) && world.flag(2) => {}", self.change("tick"));
        self.machine.on("tick", [anywhere, self.dice.beat("_", 2..=7)]);
        if self.dice.later_word_one_in(2) {
            self.machine.items.push("time_scale(world.scale);".into());
        }
        let heard = format!(
            "Changed({:?}, change.previous().map(|leaf| leaf.name()), change.next().name())",
            self.machine.name
        );
        self.machine.items.push(format!("observe(change) {}", noting(heard)));
        self.machine
    }

    fn ways_to_be_done(&mut self, apart: &str) {
        let done = match self.machine.has_result {
            true => "done(world.result())".into(),
            false => format!("done {}", noting("Done")),
        };
        let [pressed, timed] = [(); 2].map(|()| self.dice.pick(&LEAVES));
        let time = self.dice.number(1..=3);
        self.machine.on(&press("Kick", apart), [format!("{pressed} if !world.flag(1) => {done}")]);
        self.machine.on("tick", [format!("{timed} after({time}) if !world.flag(2) => {done}")]);
        self.machine.on("finish", [format!("C | D | E if !world.flag(3) => {done}")]);
    }

    fn talk_to(&mut self, &Inner { host, field, has_result, .. }: &Inner) {
        for handler in [press("Jab", " apart"), press("Kick", " apart"), "Poke".into()] {
            let mut arm =
                format!("{host} if !world.flag({}) => pass({field})", self.dice.number(0..=3));
            if self.dice.later_word_one_in(3) {
                arm += &format!(" else {}", self.change(handler.split(' ').next().unwrap()));
            }
            self.machine.on(&handler, [arm]);
        }
        if self.dice.later_word_one_in(3) {
            self.machine.on("tick", [format!("{host} every(3) => pass({field}.Poke)")]);
        }
        if self.dice.later_word_one_in(2) {
            let news = format!("{field}.{}", self.dice.pick(&LEAVES));
            let arm = format!("_{} => {}", self.condition(), self.change(&news));
            self.machine.on(&news, [arm]);
        }
        if self.dice.has_later_words && !self.dice.one_in(3) {
            let mut news = format!("{field}.done");
            let mut arm = format!("_{} => {}", self.condition(), self.change(&news));
            if has_result {
                news += "(result: Token)";
                arm = arm.replace("{ ", "{ world.note(Note::Heard(result.number)); ");
            }
            self.machine.on(&news, [arm]);
        }
    }

    fn runs(&self, state: &str) -> String {
        let list: Vec<_> = self
            .inner
            .iter()
            .filter(|inner| inner.host == state)
            .map(|inner| &*inner.runs)
            .collect();
        if list.is_empty() { String::new() } else { format!(" runs({})", list.join(", ")) }
    }

    fn states_and_targets(&mut self) {
        let [a, b, c, d, mut e] = LEAVES.map(|name| self.leaf(name) + &self.runs(name));
        if self.has_dice_and_cooldowns {
            e += " cooldown(6)";
        }
        let mut pair = self.machine.probe("Pair") + &self.runs("Pair");
        let pair_lasts = self.dice.one_in(3);
        if pair_lasts {
            pair += &format!(" lasts({})", self.dice.number(1..=8));
        }
        let pair_has_default = self.dice.later_word_one_in(2);
        pair += &format!(" {{ {b}, {c}{} }}", if pair_has_default { ", default C;" } else { "" });
        self.machine.states = vec![a, pair, d, e];

        let steps = match self.dice.later_word_one_in(3) {
            true => "B, C, B",
            false => self.dice.pick(&["B, C", "B, C, D", "D, B, E"]),
        };
        self.machine.items.push(format!("sequence Combo = [{steps}];"));
        self.targets.push("Combo".into());
        self.targets.extend(pair_has_default.then(|| "Pair".into()));
        if self.dice.one_in(2) {
            // The default may not lie inside a parent that can finish.
            let pair_is_host = !self.runs("Pair").is_empty();
            let urge = if pair_lasts || pair_is_host || pair_has_default { "E" } else { "Combo" };
            self.machine.items.push(format!("best multi Urge = [{urge}: world.score(0)];"));
            self.machine
                .items
                .extend(["auto multi Life = [Urge, A];", "default Life;"].map(String::from));
            self.targets.push("Life".into());
            self.targets.extend(LEAVES.map(|leaf| format!("only {leaf}")));
        } else {
            self.machine.items.push("default A;".into());
            self.targets.extend(LEAVES.map(String::from));
        }

        if self.dice.has_later_words {
            for state in [self.dice.pick(&LEAVES), "Pair"] {
                let arm = format!("\"{}.{state} (arm)\"", self.machine.name);
                self.machine
                    .on("enter", [format!("{state} => {}", noting(format!("Enter({arm})")))]);
                self.machine.on("exit", [format!("{state} => {}", noting(format!("Exit({arm})")))]);
            }
        }
    }

    fn leaf(&mut self, name: &str) -> String {
        let probe =
            self.machine.probe(name) + if self.dice.one_in(4) { ".refusing_to_exit()" } else { "" };
        let time = self.dice.number(0..=5);
        match self.dice.number(0..=4) {
            0 => format!("{probe}.finishing_at({time})"),
            1 if name == "A" => probe,
            _ if self.has_dice_and_cooldowns => {
                format!("{probe} {}", self.dice.lasts_at_least(time))
            }
            _ => format!("{probe} lasts({time})"),
        }
    }

    fn change(&mut self, handler: &str) -> String {
        let manner = self.dice.pick(&["", "", "reset ", "cancel ", "force "]);
        let block =
            noting(format!("Arm(\"{}.{handler}\", {})", self.machine.name, self.dice.label()));
        format!("{manner}{} {block}", self.dice.pick(&self.targets))
    }

    fn condition(&mut self) -> String {
        if self.dice.one_in(3) {
            format!(" if world.flag({})", self.dice.number(0..=3))
        } else {
            String::new()
        }
    }

    /// No arm reads the clock, so whether a kept press can act changes only with the state and the flags.
    fn event(&mut self, event: &str, handler: &str, otherwise: &str) {
        let mut arms = Vec::new();
        for pattern in ["A", self.dice.pick(&["B", "C", "Pair"]), self.dice.pick(&["D", "E"])] {
            arms.push(format!("{pattern}{} => {}", self.condition(), self.change(event)));
        }
        arms.push(format!("_ => {otherwise}"));
        self.machine.on(handler, arms);
    }

    fn arms(&mut self, apart: &str) {
        self.event("Jab", &press("Jab", apart), "wait");
        self.event("Kick", &press("Kick", apart), "wait");
        self.event("Poke", "Poke", "{}");
        for state in ["A", self.dice.pick(&["B", "C", "Pair"]), self.dice.pick(&["D", "E"])] {
            let time = self.dice.number(1..=5);
            let timer = self.dice.pick(&[
                format!("after({time})"),
                format!("every({time})"),
                format!("during({time}..7)"),
            ]);
            let action = if self.dice.one_in(4) { "finish".into() } else { self.change("tick") };
            let arm = format!("{state} {timer}{} => {action}", self.condition());
            let [marker, window] = self.dice.marker_and_window(state, time, true);
            self.machine.on("tick", [marker, arm, window]);
        }
        for state in [self.dice.pick(&["A", "B", "C"]), self.dice.pick(&["D", "E"])] {
            let arm = format!("{state}{} => {}", self.condition(), self.change("finish"));
            self.machine.on("finish", [arm]);
        }
    }
}
