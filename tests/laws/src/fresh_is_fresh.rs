//! After a fresh start, nothing inside remembers where it was.

use crate::cases::{TANGLES, TREES};
use crate::game::{Act, Game, Spawn, check, random_script};
use crate::world::{Input, Note, World};
use fastrand::Rng;

fn assert_as_new_after(restart: &[Act], spawn: Spawn, rng: &mut Rng) {
    let (mut used, mut new) = (Game::started(spawn), Game::new(spawn));
    let length = rng.usize(..100);
    used.play(random_script(rng, length));
    used.world = World::new();

    let mut entries = used.play(restart.iter().copied());
    entries.retain(|note| !matches!(note, Note::Exit(_)));
    assert_eq!(entries, new.play([Act::Start]), "used and new, in {restart:?}");
    for (index, act) in random_script(rng, 100).into_iter().enumerate() {
        assert_eq!(
            used.act(act),
            new.act(act),
            "used and new, in call {index} after {restart:?}, {act:?}"
        );
    }
}

#[test]
fn a_machine_that_is_started_again_is_as_new() {
    check(TANGLES.iter().chain(TREES).filter(|case| !case.has_dice_or_cooldowns()), |case, rng| {
        assert_as_new_after(&[Act::Start], case.top, rng);
        assert_as_new_after(&[Act::Stop, Act::Start], case.top, rng);
    });
}

#[test]
fn a_tree_whose_host_is_entered_again_is_as_new() {
    check(TREES.iter().filter(|case| !case.has_dice_or_cooldowns()), |case, rng| {
        assert_as_new_after(&[Act::Send(Input::Restart)], case.shell.unwrap(), rng);
    });
}
