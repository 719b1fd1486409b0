//! A range or priority that cannot work
//!
//! **Cause:** A range includes both its ends, lower first. A priority is an integer.
//!
//! **Mend:** As each message says.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, Locomotion};

#[derive(CharacterState)]
#[state(priority = 1.5)]
struct Slide {
    #[state(default = 40.0, range = 90.0..=-1.0)]
    angle: f32,
    #[state(range = 0..5)]
    grip: u8,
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
