//! The hero. Times are in steps.

use multistate::{CharacterState, state_machine};

use crate::arena::Arena;

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Arena, update)]
pub(crate) struct Guard;

impl Guard {
    fn update(&mut self, arena: &mut Arena) {
        arena.knight_stamina = Arena::FULL.min(arena.knight_stamina + 1);
    }
}

#[derive(CharacterState, Clone, Debug)]
#[state(context = Arena, can_enter, on_enter, can_exit(never))]
pub(crate) struct Swing {
    /// The stamina that it takes.
    #[state(setting, default = 20, range = 0..=100)]
    cost: u32,
    /// Above 8, it staggers the ogre.
    #[state(setting, default = 5, range = 1..=30)]
    damage: u32,
}

impl Swing {
    fn can_enter(&self, arena: &Arena) -> bool {
        arena.is_close() && arena.knight_stamina >= self.cost
    }

    fn on_enter(&mut self, arena: &mut Arena) {
        arena.knight_stamina -= self.cost;
        arena.knight_strikes = Some(self.damage);
    }
}

#[derive(CharacterState, Clone, Debug, Default)]
#[state(can_exit(never))]
pub(crate) struct Hurt;

state_machine! {
    #[derive(Clone, Debug)]
    pub(crate) machine Knight(arena: Arena) {
        #[derive(Default)]
        states {
            Guard,
            Attacking: () {
                Heavy: Swing = Swing { cost: 70, damage: 12 } lasts(34),
                Light: Swing lasts(18),
            },
            Roll: () lasts(26) cooldown(150),
            Hurt lasts(30),
        }
        timed;
        strict;
        settings;

        multi Attack = [Heavy, Light];
        default Guard;

        #[derive(Clone, Debug)]
        enum KnightEvent;

        on AttackPressed buffer(8) { _ => Attack }
        on RollPressed { _ => Roll { arena.distance += 120 } }
        on Struck { Roll => {}, _ => force Hurt { arena.distance += 60 } }
    }
}
