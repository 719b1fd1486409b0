//! A type that is not a state
//!
//! **Cause:** It lacks the derive.
//!
//! **Mend:** Add `#[derive(CharacterState)]`.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

#[derive(Default)]
struct Swim;

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, Swim }
        auto multi Idle = [Swim, Locomotion];
        default Idle;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
