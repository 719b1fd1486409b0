//! A hook that is listed but not written
//!
//! **Cause:** The type has no method of that name, of its own or from a trait in scope.
//!
//! **Mend:** Write the method, or take the hook off the list.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, Locomotion};

#[derive(CharacterState, Default)]
#[state(context = Hero, can_enter, on_exit(change), on_validate)]
struct Slide;

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, Slide }
        multi Idle = [Slide, Locomotion];
        default Idle;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
