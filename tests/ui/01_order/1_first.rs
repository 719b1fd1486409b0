//! A catch-all that is first
//!
//! **Cause:** A state with no `can_enter` is always willing, so nothing after it would ever be
//! chosen.
//!
//! **Mend:** Move it to the end of the list, or give it a `can_enter`.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, WallSlide};

#[derive(CharacterState, Default)]
struct Locomotion;

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide }
        auto multi Idle = [Locomotion, WallSlide];
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
