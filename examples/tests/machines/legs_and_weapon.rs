//! Two machines under one `Alive`.

use multistate_examples::legs_and_weapon::Input::{Faster, Fire, Killed, Respawn};
use multistate_examples::legs_and_weapon::LegsStateId::{Sprint, Stand, Walk};
use multistate_examples::legs_and_weapon::WeaponStateId::{Aimed, AtHip, Firing, Lowered};
use multistate_examples::legs_and_weapon::{
    Body, Input, LegsStateId, Soldier, SoldierStates, WeaponStateId,
};

/// The legs, the weapon and the muzzle flash, after a frame for each input.
fn after(inputs: &[Input]) -> (LegsStateId, WeaponStateId, bool) {
    let mut body = Body::default();
    let mut soldier = Soldier::new(SoldierStates::default(), &mut body);
    for &input in inputs {
        soldier.handle(input, &mut body);
        soldier.tick(&mut body);
    }
    (soldier.states().legs.current(), soldier.states().weapon.current(), body.is_flashing)
}

#[test]
fn the_weapon_follows_the_legs_in_the_same_frame() {
    assert_eq!(after(&[]), (Stand, Aimed, false));
    assert_eq!(after(&[Faster]), (Walk, AtHip, false));
    assert_eq!(after(&[Faster, Faster, Fire]), (Sprint, Lowered, false));
}

#[test]
fn the_legs_move_while_the_weapon_fires() {
    assert_eq!(after(&[Fire, Faster, Faster]), (Sprint, Firing, true));
}

#[test]
fn death_stops_both_and_a_respawn_starts_both_afresh() {
    assert_eq!(after(&[Faster, Fire, Killed, Faster, Fire]), (Walk, Firing, false));
    assert_eq!(after(&[Faster, Fire, Killed, Respawn]), (Stand, Aimed, false));
}
