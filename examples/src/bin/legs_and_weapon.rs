//! Two machines in parallel under one `Alive`, so that death is written once.

use multistate_examples::legs_and_weapon::Input::{Faster, Fire, Halt, Killed, Respawn};
use multistate_examples::legs_and_weapon::{Body, Soldier, SoldierStateId, SoldierStates};

fn main() {
    let mut body = Body::default();
    let mut soldier = Soldier::new(SoldierStates::default(), &mut body);
    for input in [Faster, Faster, Fire, Halt, Fire, Faster, Killed, Faster, Respawn] {
        soldier.handle(input, &mut body);
        soldier.tick(&mut body);

        let SoldierStates { legs, weapon, .. } = soldier.states();
        print!("{:8}", format!("{input:?}"));
        match soldier.current() {
            SoldierStateId::Alive => {
                println!("legs {:6}  weapon {}", legs.current(), weapon.current());
            }
            SoldierStateId::Dead => println!("dead"),
        }
    }
}
