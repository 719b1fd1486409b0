//! A missing or extra semicolon
//!
//! **Cause:** An item ends in `;` unless it ends in braces.
//!
//! **Mend:** Add or remove it.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump }
        multi Jump = [WallJump, AirJump]
        default Locomotion,
        on Press { _ => Jump };
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
