//! Random trees of machines: a hero, perhaps inside a shell with a pause menu, perhaps with limbs.

mod actor_arms;
mod actor_states;
mod blueprint;
mod draft;
mod shell;
#[path = "../src/slot.rs"]
mod slot;
mod source;

use draft::{Draft, Restart, Tree};

/// The source of one tree's module.
pub(crate) fn module(seed: u64) -> String {
    use Restart::{Afresh, Pause, Resume};
    // These go by the seed, so that even a small set has each shape.
    let (hero_restart, limbs): (_, &[Restart]) = match seed % 8 {
        0 => (None, &[]),
        1 => (Some(Pause), &[]),
        2 => (None, &[Afresh]),
        3 => (Some(Pause), &[[Resume, Afresh, Pause][(seed / 8 % 3) as usize]]),
        4 => (None, &[Pause]),
        5 => (Some(Resume), [&[][..], &[Pause], &[Afresh], &[Resume]][(seed / 8 % 4) as usize]),
        6 => (None, &[Resume, Afresh]),
        _ => (
            Some([Afresh, Pause][(seed / 8 % 2) as usize]),
            [&[Pause][..], &[], &[Resume]][(seed / 8 % 3) as usize],
        ),
    };

    let mut tree = Tree::new(seed);
    let shell = hero_restart.map(|_| tree.add(Draft::new("Shell", None)));
    let hero = tree.add(Draft::new("Hero", shell.zip(hero_restart)));
    for (name, &restart) in ["Hand", "Foot"].into_iter().zip(limbs) {
        tree.add(Draft::new(name, Some((hero, restart))));
    }

    for machine in 0..tree.drafts.len() {
        let mut writer = tree.writer(machine);
        if Some(machine) == shell {
            writer.shell();
        } else {
            let actor = writer.actor_states(machine == hero);
            writer.actor_arms(&actor);
        }
    }
    // One only, since factors multiply on the way in.
    if seed % 3 != 2 {
        let scaled = tree.dice.usize(..tree.drafts.len());
        tree.drafts[scaled].items.push("time_scale(world.speed.factor());".into());
    }
    source::module(&tree)
}
