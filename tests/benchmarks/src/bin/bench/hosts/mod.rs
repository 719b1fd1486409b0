//! A crowd of soldiers, each a host with two machines: legs and a weapon.

mod hand_written;
mod machine;

use multistate_benchmarks::world::fold;

use crate::contest::{Dice, Workload};
use crate::herd::{self, World};

pub fn workload() -> Workload {
    herd::workload::<Body, hand_written::Soldier, machine::Soldier>("Hosts")
}

#[derive(Clone, Copy)]
struct Input {
    jumps: bool,
    fires: bool,
    dies: bool,
    pushes: bool,
}

#[derive(Default)]
struct Body {
    is_pushed: bool,
    x: f32,
    height: f32,
    rise: f32,
    ammo: u32,
    shots: u32,
}

impl Body {
    #[inline]
    fn fly(&mut self) -> bool {
        self.rise -= 0.5;
        self.height += self.rise;
        self.height <= 0.0
    }

    #[inline]
    fn shoot(&mut self) {
        (self.ammo, self.shots) = (self.ammo - 1, self.shots + 1);
    }
}

impl World for Body {
    type Input = Input;

    fn roll(dice: &mut Dice) -> Input {
        let mut one_in = |sides| dice.roll(sides) == 0;
        Input { jumps: one_in(60), fires: one_in(10), dies: one_in(600), pushes: !one_in(20) }
    }

    fn checksum(&self) -> u64 {
        fold([self.x.to_bits(), self.height.to_bits(), self.ammo, self.shots].map(u64::from))
    }
}
