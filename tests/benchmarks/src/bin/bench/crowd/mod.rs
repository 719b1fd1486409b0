//! Many characters, each with seeded input, one machine tick and a little physics.

mod boxed;
mod hand_written;
mod with_smlang;
mod with_statig;

#[path = "../../../library/crowd_states.rs"]
mod states;

mod ours {
    use super::states::*;
    include!("machine.rs");
}

mod ours_across_crates {
    use multistate_benchmarks::crowd_states::*;
    include!("machine.rs");
}

use multistate_benchmarks::world::{Hero, fold};

use crate::contest::{Dice, HAND_WRITTEN, MULTISTATE, Run, Workload, contender, measure};

trait Character {
    fn spawn(hero: &mut Hero) -> Self;
    fn jump(&mut self, hero: &mut Hero);
    fn attack(&mut self, hero: &mut Hero);
    fn hit(&mut self, push: f32, hero: &mut Hero);
    fn step(&mut self, hero: &mut Hero);
}

#[derive(Clone, Copy)]
struct Input {
    jump: bool,
    attack: bool,
    hit: bool,
    wall: bool,
}

pub fn workload(name: &'static str, characters: usize, ticks: usize) -> Workload {
    let contenders = vec![
        contender(HAND_WRITTEN, move |dice| run::<hand_written::Player>(characters, ticks, dice)),
        contender(MULTISTATE, move |dice| run::<ours::Player>(characters, ticks, dice)),
        contender("across crates", move |dice| {
            run::<ours_across_crates::Player>(characters, ticks, dice)
        }),
        contender("statig", move |dice| run::<with_statig::Machine>(characters, ticks, dice)),
        contender("smlang", move |dice| run::<with_smlang::Machine>(characters, ticks, dice)),
        contender("Box<dyn State>", move |dice| run::<boxed::Player>(characters, ticks, dice)),
    ];
    Workload { name, steps: characters * ticks, contenders }
}

pub const BYTES: [usize; 2] = [size_of::<hand_written::Player>(), size_of::<ours::Player>()];

fn run<C: Character>(characters: usize, ticks: usize, mut dice: Dice) -> Run {
    let mut one_in = |sides| dice.roll(sides) == 0;
    let inputs: Vec<_> = (0..characters * ticks)
        .map(|_| Input { jump: one_in(30), attack: one_in(90), hit: one_in(300), wall: one_in(2) })
        .collect();
    let spawn = |mut hero| (C::spawn(&mut hero), hero);
    let mut crowd: Vec<_> = (0..characters).map(|_| spawn(Hero::default())).collect();
    let time =
        measure(|| inputs.chunks(characters).for_each(|inputs| crowd_frame(&mut crowd, inputs)));
    Run { checksum: fold(crowd.iter().map(|(_, hero)| hero.checksum())), time }
}

#[inline(never)]
fn crowd_frame<C: Character>(crowd: &mut [(C, Hero)], inputs: &[Input]) {
    for ((character, hero), input) in crowd.iter_mut().zip(inputs) {
        hero.pushing_wall = input.wall;
        if input.jump {
            character.jump(hero);
        }
        if input.attack {
            character.attack(hero);
        }
        if input.hit {
            character.hit(-3.0, hero);
        }
        character.step(hero);
        hero.physics();
    }
}
