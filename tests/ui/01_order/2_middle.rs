//! A catch-all in the middle
//!
//! **Cause:** `()` has no hooks, so it is a catch-all too.
//!
//! **Mend:** Move it to the end of the list, or give it a `can_enter`.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump, HoldJump: () }
        multi Jump = [WallJump, HoldJump, AirJump];
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
