//! A `with` of the wrong type
//!
//! **Cause:** The place must have the type of the inner machine's context.
//!
//! **Mend:** Name the right part.

use multistate::state_machine;
use multistate_tests::Hero;

struct Ammo;

state_machine! {
    machine Gun(ammo: Ammo) {
        #[derive(Default)]
        states { Ready: () }
        default Ready;
    }
}

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Alive: () runs(gun: Gun with hero.at_wall) }
        default Alive;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.tick(&mut hero);
}
