//! A figure that is not a number
//!
//! **Cause:** A score, weight or margin is cast to `f32`.
//!
//! **Mend:** Write a number.

use multistate::state_machine;
use multistate_tests::Hero;

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Stand: (), Bite: (), Claw: () }
        best multi Urge = [Bite: hero.at_wall, Claw: "high"];
        default Stand;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.tick(&mut hero);
}
