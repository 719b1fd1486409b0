//! A state for another context or machine
//!
//! **Cause:** Its `context` or `machine` option names something else.
//!
//! **Mend:** Make them agree, or leave the option out so that the state fits any.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, Locomotion};

struct Wolf;

#[derive(CharacterState, Default)]
#[state(context = Wolf, can_exit(never))]
struct Bite;

#[derive(CharacterState, Default)]
#[state(machine = Pack)]
struct Howl;

state_machine!(machine Pack { states { Howl } default Howl; });

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, Bite, Howl }
        multi Idle = [Bite, Locomotion];
        default Idle;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
