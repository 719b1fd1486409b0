//! A hook that is written but not listed
//!
//! **Cause:** No machine would call it. The derive cannot see private methods in other modules, or
//! those of one instance of a generic type.
//!
//! **Mend:** List it, or say `(skip)`.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, Locomotion};

#[derive(CharacterState, Default)]
#[state(context = Hero, can_enter, can_exit(never))]
struct Slide;

impl Slide {
    fn can_enter(&self, _: &Hero) -> bool { true }
    fn can_exit(&self, _: &Hero) -> bool { true }
    fn update(&mut self, _: &mut impl Sized) {}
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
