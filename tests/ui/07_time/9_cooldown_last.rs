//! A cooldown on the last resort
//!
//! **Cause:** A state that is cooling down refuses, so it is no catch-all.
//!
//! **Mend:** End the multi with a state that has no cooldown.

use multistate::state_machine;
use multistate_tests::{Hero, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { WallSlide, Roll: () cooldown(30) }
        multi Idle = [WallSlide, Roll];
        default Idle;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.tick(&mut hero);
}
