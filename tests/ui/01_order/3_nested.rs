//! A catch-all inside a nested multi
//!
//! **Cause:** It is last in its own list, but that list is not last in the one around it.
//!
//! **Mend:** Move the inner multi to the end of the outer one, or end it with a guarded state.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide, AirJump }
        multi Ground = [WallSlide, Locomotion];
        multi Anything = [Ground, AirJump];
        default Ground;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
