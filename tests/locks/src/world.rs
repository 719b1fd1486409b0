//! The context, events and state types that all the random machines share.

use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};
use std::ops::{Bound, RangeInclusive};
use std::sync::Arc;

use multistate::CharacterState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Input {
    Attack,
    Dodge,
    Use,
    Hit,
    Kill,
    Escape,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct World {
    pub(crate) is_lit: bool,
    pub(crate) is_wet: bool,
    pub(crate) hp: u8,
    pub(crate) speed: Speed,
    pub(crate) table: Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Speed {
    Frozen,
    Half,
    Normal,
    Double,
}

impl Speed {
    pub(crate) fn factor(self) -> f32 {
        [0.0, 0.5, 1.0, 2.0][self as usize]
    }
}

/// It is the same all through a case, so it is left out of what tells situations apart.
#[derive(Clone, Eq)]
pub(crate) struct Table(pub(crate) Arc<[Entry]>);

impl Debug for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Table")
    }
}

impl PartialEq for Table {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hash for Table {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    If(Condition),
    Do(Effect),
    Time(u32),
    /// Without its end, if it has one.
    Window(u32, Option<u32>),
    /// With both ends.
    Range(u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Never,
    Always,
    Lit,
    Dark,
    Wet,
    Dry,
    Hurt,
    Alive,
    /// More hit points than anything gives.
    Overhealed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    Light,
    Darken,
    Soak,
    Dry,
    FlipLight,
    Wound,
    Heal,
}

impl World {
    pub(crate) fn meets(&self, condition: Condition) -> bool {
        match condition {
            Condition::Never => false,
            Condition::Always => true,
            Condition::Lit => self.is_lit,
            Condition::Dark => !self.is_lit,
            Condition::Wet => self.is_wet,
            Condition::Dry => !self.is_wet,
            Condition::Hurt => self.hp < 2,
            Condition::Alive => self.hp > 0,
            Condition::Overhealed => self.hp > 2,
        }
    }

    pub(crate) fn undergo(&mut self, effect: Effect) {
        match effect {
            Effect::Nothing => {}
            Effect::Light => self.is_lit = true,
            Effect::Darken => self.is_lit = false,
            Effect::Soak => self.is_wet = true,
            Effect::Dry => self.is_wet = false,
            Effect::FlipLight => self.is_lit = !self.is_lit,
            Effect::Wound => self.hp = self.hp.saturating_sub(1),
            Effect::Heal => self.hp = 2,
        }
    }

    pub(crate) fn holds(&self, slot: usize) -> bool {
        let Entry::If(condition) = self.table.0[slot] else { panic!("{slot} is no condition") };
        self.meets(condition)
    }

    pub(crate) fn apply(&mut self, slot: usize) {
        let Entry::Do(effect) = self.table.0[slot] else { panic!("{slot} is no effect") };
        self.undergo(effect);
    }

    pub(crate) fn figure(&self, slot: usize) -> u8 {
        self.holds(slot).into()
    }

    pub(crate) fn time(&self, slot: usize) -> u32 {
        let Entry::Time(time) = self.table.0[slot] else { panic!("{slot} is no time") };
        time
    }

    pub(crate) fn window(&self, slot: usize) -> (Bound<u32>, Bound<u32>) {
        let Entry::Window(start, end) = self.table.0[slot] else { panic!("{slot} is no window") };
        (Bound::Included(start), end.map_or(Bound::Unbounded, Bound::Excluded))
    }

    pub(crate) fn range(&self, slot: usize) -> RangeInclusive<u32> {
        let Entry::Range(low, high) = self.table.0[slot] else { panic!("{slot} is no range") };
        low..=high
    }
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[state(context = World, can_enter)]
pub(crate) struct Choosy<const SLOT: usize>;

impl<const SLOT: usize> Choosy<SLOT> {
    fn can_enter(&self, world: &World) -> bool {
        world.holds(SLOT)
    }
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[state(context = World, can_exit)]
pub(crate) struct Clingy<const SLOT: usize>;

impl<const SLOT: usize> Clingy<SLOT> {
    fn can_exit(&self, world: &World) -> bool {
        world.holds(SLOT)
    }
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[state(can_exit(never))]
pub(crate) struct Firm;
