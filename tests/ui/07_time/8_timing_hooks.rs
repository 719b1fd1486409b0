//! A `Timing` that is not there
//!
//! **Cause:** A hook with `(time)` needs a machine that keeps time, and a method that takes the
//! `Timing` last.
//!
//! **Mend:** Add a `timed` item, or the argument.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Default)]
#[state(update(time))]
struct Charge;

impl Charge {
    fn update(&mut self, _: multistate::Timing) {}
}

#[derive(CharacterState, Default)]
#[state(can_stay(time))]
struct Parry;

impl Parry {
    fn can_stay(&self) -> bool { true }
}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Charge }
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
