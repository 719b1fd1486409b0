//! Drives many characters of one kind, each with a seeded input in every tick.

use multistate_benchmarks::world::fold;

use crate::contest::{Dice, HAND_WRITTEN, MULTISTATE, Run, Workload, contender, measure};

const CHARACTERS: usize = 1_000;
const TICKS: usize = 1_000;

/// A context, and what happens to it between ticks.
pub trait World: Default {
    type Input: Copy;

    fn roll(dice: &mut Dice) -> Self::Input;
    fn checksum(&self) -> u64;
}

pub trait Member<W: World> {
    fn spawn(seed: u64, world: &mut W) -> Self;
    /// Sends the input's events, and ticks.
    fn step(&mut self, input: W::Input, world: &mut W);
}

pub fn workload<W, Twin, Ours>(name: &'static str) -> Workload
where
    W: World + 'static,
    Twin: Member<W> + 'static,
    Ours: Member<W> + 'static,
{
    let contenders =
        vec![contender(HAND_WRITTEN, run::<W, Twin>), contender(MULTISTATE, run::<W, Ours>)];
    Workload { name, steps: CHARACTERS * TICKS, contenders }
}

fn run<W: World, M: Member<W>>(mut dice: Dice) -> Run {
    let inputs: Vec<_> = (0..CHARACTERS * TICKS).map(|_| W::roll(&mut dice)).collect();
    let spawn = |(seed, mut world)| (M::spawn(seed, &mut world), world);
    let mut herd: Vec<_> = (0..CHARACTERS as u64).map(|seed| spawn((seed, W::default()))).collect();
    let time = measure(|| inputs.chunks(CHARACTERS).for_each(|inputs| frame(&mut herd, inputs)));
    Run { checksum: fold(herd.iter().map(|(_, world)| world.checksum())), time }
}

#[inline(never)]
fn frame<W: World, M: Member<W>>(herd: &mut [(M, W)], inputs: &[W::Input]) {
    for ((member, world), &input) in herd.iter_mut().zip(inputs) {
        member.step(input, world);
    }
}
