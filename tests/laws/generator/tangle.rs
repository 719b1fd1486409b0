//! Machines whose arms lead anywhere, in any manner. Each has the states `A`, `Pair { B, C }`, `D` and `E`.

use super::{Dice, Machine, noting};

const LEAVES: [&str; 5] = ["A", "B", "C", "D", "E"];

pub(crate) fn machine(dice: &mut Dice) -> Machine {
    let timing = dice.timing();
    Tangle::new(dice, "Top", timing).finish()
}

struct Tangle<'a> {
    dice: &'a mut Dice,
    machine: Machine,
    /// What an arm may aim at, in any manner.
    targets: Vec<String>,
    /// Both outlive a fresh start, so most seeds go without.
    has_dice_and_cooldowns: bool,
}

impl<'a> Tangle<'a> {
    fn new(dice: &'a mut Dice, name: &str, timing: &str) -> Self {
        let has_dice_and_cooldowns = dice.seed % 5 == 4;
        Self {
            dice,
            machine: Machine::new(name, timing),
            targets: Vec::new(),
            has_dice_and_cooldowns,
        }
    }

    fn finish(mut self) -> Machine {
        self.states_and_targets();
        self.targets.extend(["resume Pair"; 2].map(String::from));
        self.event("Jab", " buffer(world.patience) apart", "wait");
        self.event("Kick", " buffer(world.patience) apart", "wait");
        self.event("Poke", "", "{}");
        self.tick_and_finish_arms();
        let anywhere = format!("_ if world.flag(3) && world.flag(2) => {}", self.change("tick"));
        self.machine.on("tick", [anywhere, self.dice.beat("_", 2..=7)]);
        if self.dice.later_word_one_in(3) {
            self.machine.items.push("time_scale(world.scale);".into());
        }
        let heard = format!(
            "Changed({:?}, change.previous().map(|leaf| leaf.name()), change.next().name())",
            self.machine.name
        );
        self.machine.items.push(format!("observe(change) {}", noting(heard)));
        self.machine
    }

    fn states_and_targets(&mut self) {
        let [a, b, c, d, mut e] = LEAVES.map(|name| self.leaf(name));
        if self.has_dice_and_cooldowns {
            e += " cooldown(6)";
        }
        let mut pair = self.machine.probe("Pair");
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
            // The default may not lie inside a parent that lasts.
            let urge = if pair_lasts || pair_has_default { "E" } else { "Combo" };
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
        let block = noting(format!("Arm({handler:?}, {})", self.dice.label()));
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
    fn event(&mut self, event: &str, buffer: &str, otherwise: &str) {
        let mut arms = Vec::new();
        for pattern in ["A", self.dice.pick(&["B", "C", "Pair"]), self.dice.pick(&["D", "E"])] {
            arms.push(format!("{pattern}{} => {}", self.condition(), self.change(event)));
        }
        arms.push(format!("_ => {otherwise}"));
        self.machine.on(&format!("{event}{buffer}"), arms);
    }

    fn tick_and_finish_arms(&mut self) {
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
