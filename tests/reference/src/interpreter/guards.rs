//! Which guards a candidate must pass, and in what order.

use super::choosing::{Search, Way};
use super::{Interpreter, Place};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Manner, MultiId, StateId, Target};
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
        if search.manner == Manner::Force && matches!(search.target, Target::Leaf(_)) {
            saw_if(self.cooldowns[leaf.0] > 0, Rule::ForcedWhileCoolingDown);
            return Verdict::Chosen;
        }
        let started = way.sequence.filter(|_| way.starts_sequence);
        let mut states = self.machine.chain(leaf).into_iter();
        let refusal =
            states.find_map(|state| self.refuses_entry(state, started, change, search.world));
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

    /// Every parent is asked, active or not.
    fn refuses_entry(
        &self,
        state: StateId,
        started: Option<MultiId>,
        change: Change,
        world: &World,
    ) -> Option<Verdict> {
        let is_active = self.active_states().contains(&state);
        let is_leaf = state == change.next;
        let is_re_entered =
            is_active && (is_leaf || started.is_some_and(|sequence| self.fills(sequence, state)));
        let stays_active = is_active && !is_re_entered;

        let is_cooling = self.cooldowns[state.0] > 0;
        if self.machine.states[state.0].cooldown.is_some() && is_re_entered {
            saw(if is_leaf {
                Rule::CooldownRefusesReEntry
            } else {
                Rule::SequenceMeetsItsParentsCooldown
            });
            return Some(Verdict::CoolingDown(state));
        }
        if is_cooling && !is_active {
            saw(if is_leaf { Rule::LeafIsCoolingDown } else { Rule::ParentIsCoolingDown });
            return Some(Verdict::CoolingDown(state));
        }
        saw_if(is_cooling, Rule::ChangeInsideACoolingParent);

        if self.hooks(state).once {
            saw_if(is_re_entered && !is_leaf, Rule::SequenceAsksItsParentOnce);
            if stays_active {
                saw(Rule::OnceSkipsAnActiveParent);
                return None;
            }
        }
        (!self.can_enter(state, change, world)).then_some(Verdict::CannotEnter(state))
    }

    /// Whether the sequence's leaves are just those of the parent.
    fn fills(&self, sequence: MultiId, parent: StateId) -> bool {
        self.machine.leaves().into_iter().all(|leaf| {
            self.machine.has_leaf(Target::Multi(sequence), leaf)
                == self.machine.chain(leaf).contains(&parent)
        })
    }

    pub(super) fn may_stay(&self, search: &Search<'_>) -> bool {
        let change = self.change_to(self.current().leaf, search.target);
        self.active_states().into_iter().all(|state| self.can_stay(state, change, search.world))
    }

    pub(super) fn is_already_current(&self, target: Target) -> bool {
        let Place { leaf, watcher, sequence } = self.current();
        let is_current = !self.is_over()
            && match target {
                Target::Leaf(other) => leaf == other,
                Target::Multi(multi) => watcher == Some(multi) || sequence == Some(multi),
            };
        saw_if(is_current && self.finished, Rule::StillCurrentBetweenSteps);
        saw_if(
            is_current && sequence.map(Target::Multi) == Some(target),
            Rule::SequenceIsAlreadyCurrent,
        );
        is_current
    }

    /// The state has finished, and is not between two steps of a sequence.
    pub(super) fn is_over(&self) -> bool {
        self.finished && (self.is_giving_way || self.next_step().is_none())
    }

    /// The step after the current leaf's, in the sequence that is followed.
    pub(super) fn next_step(&self) -> Option<Target> {
        let Place { leaf, sequence, .. } = self.current();
        let steps = self.machine.multis[sequence?.0].members.iter().copied();
        steps.skip_while(|&step| !self.machine.has_leaf(step, leaf)).nth(1)
    }

    pub(super) fn change_to(&self, next: StateId, target: Target) -> Change {
        let previous = self.place.map(|place| place.leaf);
        Change { previous, next, target, next_priority: self.priority(next), is_stop: false }
    }
}
