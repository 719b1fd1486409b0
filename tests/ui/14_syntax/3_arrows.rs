//! The wrong arrow, or a path
//!
//! **Cause:** An arm is `Pattern => Target`, with bare names.
//!
//! **Mend:** Write `=>`, and the name alone.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump }
        default Locomotion;
        on Press { Locomotion -> AirJump, _ if hero.at_wall -> WallJump, _ = AirJump }
        on tick { AirJump if hero.at_wall }
        on Fall { _ => PlayerTarget::Locomotion }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
