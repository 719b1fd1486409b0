//! A keyword that is misspelt, or has a capital
//!
//! **Cause:** Keywords are in lower case.
//!
//! **Mend:** Write the keyword.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    Machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump }
        mutli Jump = [WallJump, AirJump];
        Default Locomotion;
        on Press bufer(6) { _ => Force AirJump }
        on tick { AirJump aftr(3) => finish }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
