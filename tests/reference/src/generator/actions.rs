//! What an arm does, and what it aims at.

use super::Generator;
use super::arms::Place;
use crate::declaration::{Action, Aim, Arm, Manner, Part, Pattern, StateId, Supply, Target};

impl Generator<'_> {
    pub(super) fn plain_arm(&mut self, pattern: Pattern) -> Arm {
        let target = self.target(10);
        let action = Action::Go(Manner::Set, self.aim_at(target, &pattern), None);
        Arm::unconditional(pattern, action)
    }

    pub(super) fn action(&mut self, pattern: &Pattern, place: Place) -> Action {
        if place.takes_only_blocks {
            return Action::Run(self.block(place));
        }
        let chance = match place.has_parcel {
            true => 25,
            false if self.is_big() => 2,
            false => 10,
        };
        if self.sometimes(self.words.done, chance) {
            return Action::Done(self.random.percent(50).then(|| self.block(place)));
        }
        match self.random.below(20) {
            0 | 1 => Action::Run(self.block(place)),
            2 => Action::Ignore,
            3 | 4 if place.may_finish => Action::Finish(
                self.sometimes(self.words.finish_block, 60).then(|| self.block(place)),
            ),
            5..=7 if place.may_wait => Action::Wait,
            8 | 9 if place.has_parcel || place.has_prize => Action::Run(self.block(place)),
            _ => {
                use Manner::{Cancel, Force, Reset, Set};
                let manner = self.random.pick(&[Set, Set, Reset, Cancel, Force]);
                let aim = self.aim(manner, pattern, place);
                let chance = if place.has_parcel || place.has_prize { 70 } else { 40 };
                Action::Go(manner, aim, self.random.percent(chance).then(|| self.block(place)))
            }
        }
    }

    pub(super) fn request(&mut self) -> (Manner, Target) {
        match self.random.pick(&[Manner::Set, Manner::Reset, Manner::Cancel, Manner::Force]) {
            Manner::Force => (Manner::Force, self.forcible_target()),
            manner => (manner, self.target_or_parent(40)),
        }
    }

    fn aim(&mut self, manner: Manner, pattern: &Pattern, place: Place) -> Aim {
        if let Some(leaf) = self.any_of(&self.machine.data_leaves())
            && self.random.percent(if place.has_parcel { 45 } else { 35 })
        {
            let is_moved = self.sometimes(place.has_parcel, 60);
            return Aim::WithData(leaf, if is_moved { Supply::Moved } else { Supply::Fresh });
        }
        if let Some(parent) = self.parent()
            && self.random.percent(25)
            && self.is_free_of_data(parent)
        {
            return Aim::Resume(parent);
        }
        // Re-entry has rules of its own, and chance alone would seldom aim at it.
        if let [Part::Leaf(leaf), ..] = *pattern.parts()
            && self.random.percent(20)
        {
            return self.aim_at(Target::Leaf(leaf), pattern);
        }
        let target = if manner == Manner::Force {
            self.forcible_target()
        } else {
            self.target_or_parent(50)
        };
        self.aim_at(target, pattern)
    }

    /// Writes `only` wherever the arm could end a watch, and now and then where it could not.
    pub(super) fn aim_at(&mut self, target: Target, pattern: &Pattern) -> Aim {
        let Target::Leaf(leaf) = target else { return Aim::Target(target) };
        let re_enters = *pattern == Pattern::AnyOf(vec![Part::Leaf(leaf)]);
        if self.machine.needs_data(target) {
            Aim::WithData(leaf, Supply::Fresh)
        } else if (self.is_in_auto_multi(leaf) && !re_enters) || self.random.percent(5) {
            Aim::Only(leaf)
        } else {
            Aim::Target(target)
        }
    }

    pub(super) fn is_free_of_data(&self, parent: StateId) -> bool {
        self.machine.leaves_in(parent).iter().all(|leaf| !self.machine.states[leaf.0].has_data)
    }
}
