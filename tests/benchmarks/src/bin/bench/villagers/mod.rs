//! A crowd of villagers, whose best multi weighs three needs in every tick, with a margin.

mod hand_written;
mod machine;

use multistate_benchmarks::world::fold;

use crate::contest::{Dice, Workload};
use crate::herd::{self, World};

const MARGIN: f32 = 0.2;

pub fn workload() -> Workload {
    herd::workload::<Needs, hand_written::Villager, machine::Villager>("Villagers")
}

#[derive(Default)]
struct Needs {
    hunger: f32,
    fatigue: f32,
    chores: f32,
    walks: u32,
}

impl Needs {
    #[inline]
    fn grow(&mut self, chores: u8) {
        self.hunger += 0.002;
        self.fatigue += 0.001;
        self.chores += f32::from(chores) * 0.001;
    }
}

impl World for Needs {
    type Input = u8;

    fn roll(dice: &mut Dice) -> u8 {
        dice.roll(8) as u8
    }

    fn checksum(&self) -> u64 {
        let [hunger, fatigue, chores] = [self.hunger, self.fatigue, self.chores].map(f32::to_bits);
        fold([hunger, fatigue, chores, self.walks].map(u64::from))
    }
}
