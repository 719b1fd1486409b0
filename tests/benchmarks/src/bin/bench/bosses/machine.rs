use multistate::{CharacterState, state_machine};

use super::{Arena, Input};
use crate::herd::Member;

#[derive(CharacterState, Default)]
#[state(context = Arena, on_enter, on_exit)]
pub(super) struct Approach;

impl Approach {
    fn on_enter(&mut self, arena: &mut Arena) {
        arena.speed = 0.1;
    }

    fn on_exit(&mut self, arena: &mut Arena) {
        arena.speed = 0.0;
    }
}

#[derive(CharacterState, Default)]
#[state(context = Arena, on_enter)]
pub(super) struct Smash;

impl Smash {
    fn on_enter(&mut self, arena: &mut Arena) {
        arena.damage += 30;
    }
}

#[derive(CharacterState, Default)]
#[state(context = Arena, update)]
pub(super) struct Spin;

impl Spin {
    fn update(&mut self, arena: &mut Arena) {
        arena.damage += 2;
    }
}

#[derive(CharacterState, Default)]
#[state(context = Arena, on_enter)]
pub(super) struct Roar;

impl Roar {
    fn on_enter(&mut self, arena: &mut Arena) {
        arena.distance += 3.0;
    }
}

state_machine! {
    pub(super) machine Boss(arena: Arena) {
        #[derive(Default)]
        states {
            Approach,
            Windup: () lasts(20),
            Smash lasts(4),
            Spin cooldown(90) lasts(12),
            Roar cooldown(300) lasts(30),
            Recover: () lasts(15),
            Stagger: () lasts(25),
        }
        timed by updates;

        sequence Slam = [Windup, Smash, Recover];
        sequence Sweep = [Spin, Recover];
        random multi Attack = [Slam: 3, Sweep: 1.0 + arena.crowd, Roar];
        default Approach;

        on Parried { Smash | Spin during(0..2) => force Stagger, _ => {} }
        on tick { Approach if arena.distance < 2.0 => Attack }
    }
}

impl Member<Arena> for Boss {
    fn spawn(seed: u64, arena: &mut Arena) -> Self {
        let mut boss = Self::new(BossStates::default(), arena);
        boss.seed(seed);
        boss
    }

    #[inline(always)]
    fn step(&mut self, input: Input, arena: &mut Arena) {
        if input.parries {
            self.handle(BossEvent::Parried, arena);
        }
        self.tick(arena);
        arena.advance(input);
    }
}
