//! Runs `multistate-check` on the machines of the example's fight.

#[path = "../examples/inspect/arena.rs"]
mod arena;
#[path = "../examples/inspect/knight.rs"]
mod knight;
#[path = "../examples/inspect/ogre.rs"]
mod ogre;

use arena::Arena;
use multistate_check::explore;

#[test]
fn the_knight_cannot_get_stuck() {
    use knight::KnightEvent::{AttackPressed, RollPressed, Struck};
    let mut arena = Arena::new();
    let knight = knight::Knight::new(Default::default(), &mut arena);
    let found = explore(knight, arena)
        .events([AttackPressed, RollPressed, Struck])
        .vary("the ogre closes in", |arena| arena.distance = 100)
        .key(|knight, arena| (format!("{knight:?}"), arena.distance.min(200), arena.knight_stamina))
        .tick_step(30)
        .run();
    found.assert_ok();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
}

/// It counts its blows, so its situations never repeat, and only walks can be taken.
#[test]
fn the_ogre_survives_random_walks() {
    let mut arena = Arena::new();
    let ogre = ogre::Ogre::new(Default::default(), &mut arena);
    let found = explore(ogre, arena)
        .events([ogre::OgreEvent::Hit(5), ogre::OgreEvent::Hit(12)])
        .vary("is wounded", |arena| arena.ogre_health = arena.ogre_health.saturating_sub(12))
        .vary("the knight closes in", |arena| arena.distance = 100)
        .walk(0, 40, 1_000);
    found.assert_ok();
    // A default must end in a catch-all, but `Fight` has a constant score and is always willing.
    assert_eq!(found.unreached(), [ogre::OgreStateId::Wait], "{found}");
    assert!(found.idle_arms().is_empty(), "{found}");
}
