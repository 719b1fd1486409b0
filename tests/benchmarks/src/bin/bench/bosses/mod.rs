//! A crowd of bosses: a weighted draw among two sequences and a roar, with durations and cooldowns.

mod hand_written;
mod machine;

use multistate_benchmarks::world::fold;

use crate::contest::{Dice, Workload};
use crate::herd::{self, World};

pub fn workload() -> Workload {
    herd::workload::<Arena, hand_written::Boss, machine::Boss>("Bosses")
}

#[derive(Clone, Copy)]
struct Input {
    parries: bool,
    retreats: bool,
    crowd: u8,
}

#[derive(Default)]
struct Arena {
    distance: f32,
    speed: f32,
    crowd: f32,
    damage: u32,
}

impl Arena {
    #[inline]
    fn advance(&mut self, input: Input) {
        self.crowd = input.crowd.into();
        self.distance += if input.retreats { 2.0 } else { -self.speed };
    }
}

impl World for Arena {
    type Input = Input;

    fn roll(dice: &mut Dice) -> Input {
        Input {
            parries: dice.roll(20) == 0,
            retreats: dice.roll(60) == 0,
            crowd: dice.roll(3) as u8,
        }
    }

    fn checksum(&self) -> u64 {
        fold([self.distance.to_bits().into(), self.damage.into()])
    }
}
