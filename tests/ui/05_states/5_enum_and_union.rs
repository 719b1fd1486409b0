//! Options inside an enum, or a union
//!
//! **Cause:** `default` and `range` are for a struct's fields.
//!
//! **Mend:** Use a struct.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, Locomotion};

#[derive(CharacterState, Default)]
enum Slide {
    #[default]
    Slow,
    Fast(#[state(range = 0.0..)] f32),
}

#[derive(CharacterState)]
union Bits { word: u32 }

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
