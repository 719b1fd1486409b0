use super::{MARGIN, Needs};
use crate::herd::Member;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Villager {
    Eat,
    Sleep,
    Work,
    Loaf,
}

impl Member<Needs> for Villager {
    fn spawn(_: u64, _: &mut Needs) -> Self {
        Self::Loaf
    }

    #[inline(always)]
    fn step(&mut self, chores: u8, needs: &mut Needs) {
        needs.grow(chores);
        let (mut best, mut highest) = (Self::Loaf, 0.0);
        let mut weigh = |chore, need: f32| {
            let score = if chore == *self && need > 0.0 { need + MARGIN } else { need };
            if score > highest {
                (best, highest) = (chore, score);
            }
        };
        weigh(Self::Eat, needs.hunger);
        weigh(Self::Sleep, needs.fatigue);
        weigh(Self::Work, needs.chores);
        if best != *self {
            *self = best;
            needs.walks += u32::from(best != Self::Loaf);
        }
        match best {
            Self::Eat => needs.hunger -= 0.007,
            Self::Sleep => needs.fatigue -= 0.007,
            Self::Work => needs.chores -= 0.007,
            Self::Loaf => {}
        }
    }
}
