//! A `runs` that lacks its shape
//!
//! **Cause:** Each machine has a name and a type. A place starts with the context or the leaf's
//! data, and is borrowed for you.
//!
//! **Mend:** As each message says.

use multistate::state_machine;
use multistate_tests::Hero;

state_machine! {
    machine Legs {
        #[derive(Default)]
        states { Still: (), Walk: () }
        default Still;
        on Step(length: f32) { _ => Walk }
    }
}

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states {
            Alive: () runs(Legs),
            Swim: () runs(fins: Legs with &mut hero.at_wall),
            Fly: () runs(wings: Legs with world.sky),
        }
        default Alive;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.tick(&mut hero);
}
