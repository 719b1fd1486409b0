//! Which guards a candidate must pass, and in what order.

use super::choosing::{Search, Way};
use super::{Interpreter, Place};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Manner, StateId, Target};
use crate::record::{Change, Refuser, Verdict};
use crate::world::World;

impl Interpreter<'_> {
    /// Asks the guards about one candidate, up to the first no.
    pub(super) fn judge(&self, leaf: StateId, way: Way, search: &Search<'_>) -> Verdict {
        let change = self.change_to(leaf, search.target);
        if matches!(search.manner, Manner::Set | Manner::Reset)
            && !self.is_over()
            && let Some(refuser) = self.first_to_refuse_exit(change, search.world)
        {
            saw_if(self.finished, Rule::ExitRefusedBetweenSteps);
            return Verdict::CannotExit(refuser);
        }
        if search.manner == Manner::Force && !way.is_through_a_multi {
            saw_if(self.cooldowns[leaf.0] > 0, Rule::ForcedWhileCoolingDown);
            return Verdict::Chosen;
        }
        let mut states = self.machine.chain(leaf).into_iter();
        let refusal = states.find_map(|state| self.refuses_entry(state, way, change, search.world));
        refusal.unwrap_or(Verdict::Chosen)
    }

    pub(super) fn first_to_refuse_exit(&self, change: Change, world: &World) -> Option<Refuser> {
        self.states_left(change).into_iter().find_map(|state| {
            let inner = self.first_inner_to_refuse_stop(state, change.next_priority, world);
            inner.or_else(|| {
                (!self.can_exit(state, change, world)).then_some(Refuser { state, inside: None })
            })
        })
    }

    /// Every parent is asked, active or not, except by the next step of a sequence.
    fn refuses_entry(
        &self,
        state: StateId,
        way: Way,
        change: Change,
        world: &World,
    ) -> Option<Verdict> {
        let is_active = self.active_states().contains(&state);
        let is_leaf = state == change.next;
        let is_filled =
            !is_leaf && way.started().is_some_and(|sequence| self.fills(sequence, state));
        let stays_active = self.parents_kept(change).contains(&state) && !is_filled;
        let is_re_entered = is_active && !stays_active;

        let obeys_cooldown = !self.is_repeated_step(state, way);
        let is_cooling = obeys_cooldown && self.cooldowns[state.0] > 0;
        if obeys_cooldown && self.machine.states[state.0].cooldown.is_some() && is_re_entered {
            saw(match (is_leaf, is_filled) {
                (true, _) => Rule::CooldownRefusesReEntry,
                (false, true) => Rule::SequenceMeetsItsParentsCooldown,
                (false, false) => Rule::CooldownRefusesAParentsReEntry,
            });
            return Some(Verdict::CoolingDown(state));
        }
        if is_cooling && !is_active {
            saw(if is_leaf { Rule::LeafIsCoolingDown } else { Rule::ParentIsCoolingDown });
            return Some(Verdict::CoolingDown(state));
        }
        saw_if(is_cooling, Rule::ChangeInsideACoolingParent);

        if way.is_next_step && stays_active {
            saw_if(self.hooks(state).can_enter.is_some(), Rule::NextStepSkipsAnActiveParent);
            return None;
        }
        if self.hooks(state).once {
            saw_if(is_re_entered && is_filled, Rule::SequenceAsksItsParentOnce);
            if stays_active {
                saw(Rule::OnceSkipsAnActiveParent);
                return None;
            }
        }
        (!self.can_enter(state, change, world)).then_some(Verdict::CannotEnter(state))
    }

    /// Whether the sequence names this leaf as its next step, and as an earlier one.
    fn is_repeated_step(&self, state: StateId, way: Way) -> bool {
        way.sequence.filter(|_| way.is_next_step).is_some_and(|sequence| {
            let steps = &self.machine.multis[sequence.0].members;
            steps[way.step] == Target::Leaf(state) && steps[..way.step].contains(&steps[way.step])
        })
    }

    /// A sequence that is under way is not asked again whether it may begin.
    pub(super) fn may_stay(&self, is_under_way: bool, search: &Search<'_>) -> bool {
        let Place { leaf, step, .. } = self.current();
        let change = self.change_to(leaf, search.target);
        self.active_states().into_iter().all(|state| {
            let hooks = self.hooks(state);
            let is_spared =
                is_under_way && (state != leaf || step == 0) && hooks.can_stay.is_none();
            saw_if(is_spared && hooks.can_enter.is_some(), Rule::BegunSequenceIsNotAskedAgain);
            is_spared || self.can_stay(state, change, search.world)
        })
    }

    pub(super) fn is_already_current(&self, target: Target) -> bool {
        let Place { leaf, watcher, sequence, .. } = self.current();
        let is_current = match target {
            Target::Leaf(other) => !self.is_over() && leaf == other,
            Target::Multi(multi) => !self.is_over() && [watcher, sequence].contains(&Some(multi)),
            Target::Parent(parent) => {
                let around = self.machine.chain(parent);
                let has_finished = self.finished_parent.is_some_and(|one| around.contains(&one));
                let is_current =
                    self.active_states().contains(&parent) && !has_finished && !self.done;
                saw_if(is_current, Rule::ParentIsAlreadyCurrent);
                saw_if(is_current && self.is_over(), Rule::ParentIsCurrentThoughItsLeafFinished);
                return is_current;
            }
        };
        saw_if(is_current && self.finished, Rule::StillCurrentBetweenSteps);
        saw_if(
            is_current && sequence.map(Target::Multi) == Some(target),
            Rule::SequenceIsAlreadyCurrent,
        );
        is_current
    }

    pub(super) fn change_to(&self, next: StateId, target: Target) -> Change {
        let previous = self.place.map(|place| place.leaf);
        Change { previous, next, target, next_priority: self.priority(next), is_stop: false }
    }
}
