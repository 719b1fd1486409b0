//! The states, multis and defaults of a hero or a limb.

use super::draft::{Name, Restart, Writer};
use super::slot::Slot;

/// What the arms need to know of the states.
pub(super) struct Actor {
    pub(super) is_hero: bool,
    pub(super) default: Name,
    /// What an arm may aim at, beside the default.
    pub(super) targets: Vec<Name>,
}

impl Writer<'_> {
    pub(super) fn actor_states(&mut self, is_hero: bool) -> Actor {
        let has_stance = is_hero && !self.one_in(4);
        let hosts: &[Name] =
            if has_stance { &["Alive", "Alive", "Stance"] } else { &["Alive", "Alive", "Stun"] };
        self.draft().host = self.pick(hosts);
        self.timing();
        let mut default = self.multis();
        let mut targets = vec!["Combo", "Pick", "Stun"];

        let mut alive = vec![self.resting_leaf("Idle")];
        alive.extend(["Windup", "Dash"].map(|leaf| self.choosy_leaf(leaf)));
        alive.extend(["Strike", "Stun"].map(|leaf| self.busy_leaf(leaf)));
        if !is_hero {
            alive.push(self.final_leaf());
            self.draft().states = alive;
            self.choose_default(default);
            return Actor { is_hero, default, targets };
        }

        if has_stance {
            alive.push(self.stance(&mut targets));
        }
        let mut outside = vec![];
        let flinches_outside = self.one_in(2);
        if !flinches_outside {
            alive.push(self.busy_leaf("Flinch"));
        }
        let leaves = self.draft().leaves.clone();
        self.draft().parents.push(("Alive", leaves));
        if self.one_in(4) {
            alive.push(format!("default {default};"));
            self.draft().defaults.push(default);
            default = "Alive";
        }
        if flinches_outside {
            outside.push(self.busy_leaf("Flinch"));
        }
        // A machine that resumes can have no data.
        if !matches!(self.draft().outer, Some((_, Restart::Resume))) && self.one_in(2) {
            self.draft().leaves.push("Carry");
            outside.push("Carry(u8): ()".into());
            targets.push("Carry(world.hp)");
        }
        outside.push(self.final_leaf());
        let alive = format!("Alive: (){} {{ {} }}", self.runs("Alive"), alive.join(", "));
        self.draft().states = [vec![alive], outside].concat();
        self.choose_default(default);
        Actor { is_hero, default, targets }
    }

    fn choose_default(&mut self, default: Name) {
        self.draft().items.push(format!("default {default};"));
        self.draft().defaults.push(default);
        if self.one_in(4) {
            self.draft().items.push("initial Strike;".into());
        }
    }

    /// Declares `Combo`, `Pick` and perhaps a multi for the default, and gives the default.
    fn multis(&mut self) -> Name {
        let steps = self.pick(&[&["Windup", "Strike"][..], &["Windup", "Strike", "Stun"]]);
        self.draft().items.push(format!("sequence Combo = [{}];", steps.join(", ")));

        // It goes by the seed, so that even a small set has each kind.
        let kinds = ["random ", "best ", "auto ", "", "auto random ", "auto best ", "random "];
        let kind = kinds[(self.tree.seed as usize % kinds.len() + self.machine) % kinds.len()];
        let first = self.pick(&["Combo", "Combo", "Windup"]);
        let members = [first, "Dash"].map(|member| match kind.trim_start_matches("auto ") {
            "" => member.to_string(),
            _ => format!("{member}: world.figure({})", self.slot(Slot::Figure)),
        });
        let margin = if kind == "auto best " { " margin(0.5)" } else { "" };
        self.draft().items.push(format!("{kind}multi Pick{margin} = [{}];", members.join(", ")));
        let picked = [if first == "Combo" { steps } else { &["Windup"] }, &["Dash"]].concat();
        if kind.starts_with("auto") {
            self.draft().watched.extend(&picked);
        }

        if self.one_in(8) {
            self.draft().items.push("sequence Round = [Idle, Strike];".into());
            self.draft().last_candidates.push("Idle");
            return "Round";
        }
        self.draft().last_candidates.push("Idle");
        if self.one_in(4) {
            return "Idle";
        }
        let (member, leaves) =
            self.pick(&[("Pick", &picked[..]), ("Pick", &picked[..]), ("Combo", steps)]);
        let auto = self.pick(&["auto ", ""]);
        let draft = self.draft();
        draft.items.push(format!("{auto}multi Act = [{member}, Idle];"));
        if !auto.is_empty() {
            draft.home_watchers.push("Act");
            draft.watched.extend(leaves.iter().chain(&["Idle"]));
        }
        if member == "Pick" && kind.starts_with("auto") {
            draft.home_watchers.push("Pick");
        }
        "Act"
    }

    fn stance(&mut self, targets: &mut Vec<Name>) -> String {
        let mut inside = vec![self.resting_leaf("Guard"), self.choosy_leaf("Parry")];
        let mut traits = self.lasts(&["Guard", "Parry"], 3);
        targets.extend(["resume Stance", "Parry"]);
        match self.pick(&[None, Some("Guard"), Some("Hold")]) {
            None => traits += &self.cooldown(2),
            Some(default) => {
                inside.push(format!("default {default};"));
                targets.push("Stance");
                let draft = self.draft();
                draft.defaults.extend(["Stance", default]);
                draft.last_candidates.push("Guard");
                if default == "Hold" {
                    draft.items.push("auto multi Hold = [Parry, Guard];".into());
                    draft.home_watchers.push("Hold");
                    draft.watched.extend(["Parry", "Guard"]);
                }
            }
        }
        self.draft().parents.push(("Stance", vec!["Guard", "Parry"]));
        format!("Stance: (){traits}{} {{ {} }}", self.runs("Stance"), inside.join(", "))
    }

    /// A catch-all, which can end a default.
    fn resting_leaf(&mut self, leaf: Name) -> String {
        self.draft().leaves.push(leaf);
        format!("{leaf}: (){}", self.lasts(&[leaf], 4))
    }

    /// No catch-all, so it can come early in a multi.
    fn choosy_leaf(&mut self, leaf: Name) -> String {
        self.draft().leaves.push(leaf);
        let guard = self.slot(Slot::Guard);
        format!("{leaf}: Choosy<{guard}>{}{}", self.lasts(&[leaf], 2), self.cooldown(2))
    }

    fn busy_leaf(&mut self, leaf: Name) -> String {
        self.draft().leaves.push(leaf);
        let kind = match self.pick(&["()", "()", "Firm", "Clingy"]) {
            "Clingy" => format!("Clingy<{}>", self.slot(Slot::Guard)),
            kind => kind.into(),
        };
        // `Stun` is left for the arms to end, so that each machine has a place for a lock.
        let lasts = if leaf == "Stun" { String::new() } else { self.lasts(&[leaf], 2) };
        format!("{leaf}: {kind}{lasts}{}{}", self.cooldown(5), self.runs(leaf))
    }

    fn final_leaf(&mut self) -> String {
        self.draft().leaves.push("Dead");
        self.draft().finals.push("Dead");
        "Dead: () final".into()
    }

    fn lasts(&mut self, leaves: &[Name], one_in: u32) -> String {
        if !self.one_in(one_in) {
            return String::new();
        }
        self.draft().lasting.extend(leaves);
        if self.one_in(3) {
            format!(" lasts(random world.range({}))", self.slot(Slot::RandomDuration))
        } else {
            format!(" lasts(world.time({}))", self.slot(Slot::Duration))
        }
    }

    fn cooldown(&mut self, one_in: u32) -> String {
        if self.one_in(one_in) {
            format!(" cooldown(world.time({}))", self.slot(Slot::Cooldown))
        } else {
            String::new()
        }
    }
}
