//! The choice of targets, and the rules about catch-alls and repeats that they must keep.

use super::Generator;
use crate::declaration::{Candidate, Kind, Multi, MultiId, StateId, Target};

impl Generator<'_> {
    pub(super) fn multi(&mut self) -> Option<MultiId> {
        let count = self.machine.multis.len();
        (count > 0).then(|| MultiId(self.random.below(count)))
    }

    /// Never a leaf with data.
    pub(super) fn target(&mut self, multi_chance: usize) -> Target {
        match self.multi() {
            Some(multi) if self.random.percent(multi_chance) => Target::Multi(multi),
            _ => {
                let leaves = self.machine.states_where(|state| !state.is_parent && !state.has_data);
                Target::Leaf(self.random.pick(&leaves))
            }
        }
    }

    /// For anything but a member.
    pub(super) fn target_or_parent(&mut self, multi_chance: usize) -> Target {
        let parents = self.machine.parent_targets();
        match self.sometimes(!parents.is_empty(), 25) {
            true => self.random.pick(&parents),
            false => self.target(multi_chance),
        }
    }

    /// A target that cannot refuse when forced.
    pub(super) fn forcible_target(&mut self) -> Target {
        loop {
            let target = self.target_or_parent(75);
            if !matches!(target, Target::Multi(_)) || self.ends_in_catch_all(target) {
                return target;
            }
        }
    }

    /// Favours sequences, since few of them are catch-alls.
    pub(super) fn initial_target(&mut self) -> Target {
        let sequences = self.multis_where(|multi| multi.kind == Kind::Sequence);
        let forcible: Vec<_> = sequences.filter(|&one| self.ends_in_catch_all(one)).collect();
        match self.sometimes(!forcible.is_empty(), 50) {
            true => self.random.pick(&forcible),
            false => self.forcible_target(),
        }
    }

    pub(super) fn is_in_auto_multi(&self, leaf: StateId) -> bool {
        self.multis_where(|multi| multi.auto).any(|multi| self.machine.has_leaf(multi, leaf))
    }

    pub(super) fn is_a_step(&self, leaf: StateId) -> bool {
        let mut sequences = self.multis_where(|multi| multi.kind == Kind::Sequence);
        sequences.any(|sequence| self.machine.has_leaf(sequence, leaf))
    }

    pub(super) fn starts_a_sequence(&self, target: Target) -> bool {
        self.machine.mentions(target).iter().any(|mention| mention.sequence.is_some())
    }

    pub(super) fn multis_where(&self, fits: fn(&Multi) -> bool) -> impl Iterator<Item = Target> {
        let multis = self.machine.multis.iter().enumerate();
        multis.filter(move |(_, multi)| fits(multi)).map(|(index, _)| Target::Multi(MultiId(index)))
    }

    fn is_catch_all(&self, candidate: &Candidate) -> bool {
        let mut states = self.machine.chain(candidate.leaf).into_iter();
        !candidate.has_figure
            && states.all(|id| {
                let state = &self.machine.states[id.0];
                state.hooks.can_enter.is_none() && state.cooldown.is_none()
            })
    }

    pub(super) fn ends_in_catch_all(&self, target: Target) -> bool {
        self.machine.candidates(target).last().is_some_and(|last| self.is_catch_all(last))
    }

    pub(super) fn has_early_catch_all(&self, multi: MultiId) -> bool {
        let candidates = self.machine.candidates(Target::Multi(multi));
        candidates.iter().rev().skip(1).any(|candidate| self.is_catch_all(candidate))
    }

    pub(super) fn has_forbidden_repeat(&self, multi: MultiId) -> bool {
        let mentions = self.machine.mentions(Target::Multi(multi));
        let mut special = mentions.iter().filter(|one| one.has_figure || one.sequence.is_some());
        special.any(|one| mentions.iter().filter(|other| other.key() == one.key()).count() > 1)
    }

    pub(super) fn has_valid_steps(&self, sequence: MultiId) -> bool {
        let steps = &self.machine.multis[sequence.0].members;
        let mut banned = self.multis_where(|multi| multi.auto || multi.kind == Kind::Sequence);
        let has_no_repeat = |steps: &[Target]| {
            let mentions = steps.iter().flat_map(|&step| self.machine.mentions(step));
            let mut leaves: Vec<_> = mentions.map(|mention| mention.leaf.0).collect();
            leaves.sort_unstable();
            leaves.windows(2).all(|pair| pair[0] != pair[1])
        };
        steps.chunks(if self.words.repeats { 1 } else { steps.len() }).all(has_no_repeat)
            && !banned.any(|multi| steps.iter().any(|&step| self.machine.contains(step, multi)))
    }
}
