//! A default, initial or forced multi that may find no member
//!
//! **Cause:** The machine has to go somewhere at the start, when a state finishes, and when an arm
//! says `force`.
//!
//! **Mend:** End the multi with a catch-all.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump, WallSlide }
        multi Idle = [WallSlide];
        multi Spawn = [WallJump];
        multi Jump = [WallJump, AirJump];
        default Idle;
        initial Spawn;
        on Spring { _ => force Jump }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
