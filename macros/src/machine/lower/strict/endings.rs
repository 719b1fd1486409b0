//! `_` is easily written with no thought of a leaf that is meant to be the end.

use syn::spanned::Spanned;

use super::{Analyser, Question};
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Action, Arm, Change, Trigger};

impl Analyser<'_> {
    pub(super) fn arms_that_raise_the_dead(&mut self, trigger: Trigger, arms: &[Arm]) {
        if matches!(trigger, Trigger::News(_)) {
            return;
        }
        for (arm, change, dead) in self.sweeps(trigger, arms, self.homes.finals.clone()) {
            let manner = (!matches!(trigger, Trigger::Finish)).then_some(change.manner);
            let leaves = self.graph.departure(&dead, manner, change.target.named);
            let end = self.first_name(&dead);
            let mend = if trigger.is_event() {
                format!(
                    "name it in an earlier arm: `{end} => {{}}` to stay there, or `{end} => ..` to leave"
                )
            } else {
                "name the states that it is for".to_owned()
            };
            let message =
                format!("this `_` also leads out of a `final` leaf, such as `{end}`; {mend}");
            self.ask(Question::IsReachable(leaves), arm.pattern.span(), message);
        }
        if !matches!(trigger, Trigger::Event(event) if event.buffer.is_some()) {
            return;
        }
        for (arm, change, dying) in self.sweeps(trigger, arms, self.dying()) {
            let (leaves, end) =
                (self.graph.departure(&dying, None, change.target.named), self.first_name(&dying));
            let message = format!(
                "this `_` also leads out of `{end}` as it finishes, before `on finish` can end the machine; \
                 name it in an earlier arm: `{end} => {{}}` lets it end"
            );
            self.ask(Question::IsReachable(leaves), arm.pattern.span(), message);
        }
    }

    /// The leaves that an arm of `on finish` names, to say `done` or to enter a `final` leaf.
    fn dying(&self) -> LeafSet {
        let ends_it = |arm: &&Arm| match arm.change() {
            Some(change) => self.homes.ends_it(self.machine, change.target.named),
            None => matches!(arm.action.last(), Action::Done { .. }),
        };
        let arms = self.machine.on_finish.iter().flat_map(|item| &item.body);
        let named = arms.filter(|arm| !arm.names.is_empty()).filter(ends_it);
        LeafSet::union(named.map(|arm| &arm.reach)).without(&self.homes.finals)
    }

    /// Each `_` arm that leads on from some of these leaves, with those that no earlier arm has named.
    fn sweeps<'m>(
        &self,
        trigger: Trigger,
        arms: &'m [Arm],
        mut unnamed: LeafSet,
    ) -> Vec<(&'m Arm, &'m Change, LeafSet)> {
        let mut found = Vec::new();
        for arm in arms {
            if !arm.names.is_empty() {
                // In turn, a later arm still runs after one that only has a block.
                if trigger.is_event() || !arm.is_lone_block() {
                    unnamed = unnamed.without(&arm.reach);
                }
            } else if let Some(change) = arm.change() {
                let swept = unnamed.without(&unnamed.without(&arm.reach));
                if !swept.is_empty() && !self.homes.ends_it(self.machine, change.target.named) {
                    found.push((arm, change, swept));
                }
            }
        }
        found
    }

    fn first_name(&self, leaves: &LeafSet) -> String {
        leaves.iter().take(1).map(|leaf| self.machine.leaf(leaf).name.to_string()).collect()
    }
}
