//! A missing or extra comma
//!
//! **Cause:** Lists and arms are separated by commas. One may trail, and none is needed after a
//! block.
//!
//! **Mend:** Add or remove it.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion WallJump, AirJump, Reset: () }
        multi Jump = [WallJump,, AirJump];
        default Locomotion;
        on tick { Locomotion => Reset AirJump after(3) => Reset }
        on Press { Locomotion => Jump AirJump => WallJump; _ => {} },
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
