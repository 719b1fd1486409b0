//! An inner machine with another context
//!
//! **Cause:** An inner machine gets its host's context, unless `with` names a part of it.
//!
//! **Mend:** Add `with hero.part`.

use multistate::state_machine;

#[derive(Default)]
struct Hero { ammo: Ammo }

#[derive(Default)]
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
        states { Alive: () runs(gun: Gun) }
        default Alive;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.tick(&mut hero);
}
