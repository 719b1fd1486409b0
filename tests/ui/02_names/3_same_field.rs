//! Two names with one field or method
//!
//! **Cause:** Fields and `in_*` methods are the names in snake case, and a view takes its name and
//! `name_mut`.
//!
//! **Mend:** Rename one.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide, AIState: (), AiState: () }
        multi OnWall = [WallSlide];
        multi On_Wall = [WallSlide];
        default Locomotion;
        view current: dyn std::any::Any;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
