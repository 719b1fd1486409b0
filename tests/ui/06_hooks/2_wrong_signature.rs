//! A hook with the wrong signature
//!
//! **Cause:** A guard takes `&self` and `&Context`; the other hooks take `&mut` of both.
//!
//! **Mend:** Write it as the label shows.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, Locomotion};

#[derive(CharacterState, Default)]
#[state(context = Hero, can_enter, on_enter, update)]
struct Slide;

impl Slide {
    fn can_enter(&mut self, _: &Hero) -> bool { true }
    fn on_enter(&mut self) {}
    fn update(&mut self, _: &mut Hero) -> bool { true }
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
