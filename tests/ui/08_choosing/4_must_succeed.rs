//! A best or random multi that must find a member
//!
//! **Cause:** Figures may take every member out, so such a multi is never a catch-all. The default,
//! the initial target and a forced target need one.
//!
//! **Mend:** Put it in a plain multi, before a catch-all.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Bite: (), Claw: () }
        random multi Attack = [Bite: 3, Claw];
        best multi Urge = [Bite: 0.5, Claw: 0.2];
        multi Act = [Urge];
        default Attack;
        initial Act;
        on Roar { _ => force Urge }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
