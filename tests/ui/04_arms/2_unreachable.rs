//! An arm that can never match
//!
//! **Cause:** Earlier arms of the event cover all its states.
//!
//! **Mend:** Move it up, or remove it.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump }
        default Locomotion;
        on Jump { _ => WallJump, Locomotion | AirJump => AirJump }
        on Fall { Locomotion | WallJump | AirJump => {}, _ => AirJump }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
