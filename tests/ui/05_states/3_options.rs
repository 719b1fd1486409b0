//! An unknown, repeated or misplaced option
//!
//! **Cause:** The derive does not know it, or not there.
//!
//! **Mend:** As each message says.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, Locomotion};

#[derive(CharacterState, Default)]
#[state(can_entr, update(change), priority = 1, priority = 2, default = 3)]
#[state(context = &mut Hero, movement_speed_multiplier, on_enter = start)]
struct Slide {
    #[state(rnage = 0.0..)]
    friction: f32,
}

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
