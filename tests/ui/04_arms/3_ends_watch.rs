//! An arm that would end a watch
//!
//! **Cause:** Entering a leaf by its own name starts no watch, so the auto multi would stop
//! choosing.
//!
//! **Mend:** Aim at the multi, or write `only Leaf` if that is what you want.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide }
        auto multi Idle = [WallSlide, Locomotion];
        default Idle;
        on Land { _ => Locomotion }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
