//! Two of an item that stands once
//!
//! **Cause:** `states`, `default`, `initial`, `on tick`, `on finish`, `on _`, `observe`, `timed`,
//! `events`, `strict`, `settings` and each `enum` stand at most once.
//!
//! **Mend:** Keep one, or merge them.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion }
        states { WallSlide: () }
        default Locomotion;
        default WallSlide;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
