//! Multis nested deeper than 32
//!
//! **Cause:** That is the limit.
//!
//! **Mend:** List the leaves directly.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion }
        multi M0 = [M1]; multi M1 = [M2]; multi M2 = [M3]; multi M3 = [M4];
        multi M4 = [M5]; multi M5 = [M6]; multi M6 = [M7]; multi M7 = [M8];
        multi M8 = [M9]; multi M9 = [M10]; multi M10 = [M11]; multi M11 = [M12];
        multi M12 = [M13]; multi M13 = [M14]; multi M14 = [M15]; multi M15 = [M16];
        multi M16 = [M17]; multi M17 = [M18]; multi M18 = [M19]; multi M19 = [M20];
        multi M20 = [M21]; multi M21 = [M22]; multi M22 = [M23]; multi M23 = [M24];
        multi M24 = [M25]; multi M25 = [M26]; multi M26 = [M27]; multi M27 = [M28];
        multi M28 = [M29]; multi M29 = [M30]; multi M30 = [M31]; multi M31 = [M32];
        multi M32 = [Locomotion];
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
