//! A hook in a form that it does not have
//!
//! **Cause:** `once` is for `can_enter`. `time` is for `update`, `can_stay`, `can_exit` and
//! `on_exit`, and comes after `change`. `never` has no method to take it.
//!
//! **Mend:** As each message says.

use multistate::CharacterState;

#[derive(CharacterState, Default)]
#[state(can_exit(once))]
struct Dash;

#[derive(CharacterState, Default)]
#[state(on_enter(time))]
struct Parry;

#[derive(CharacterState, Default)]
#[state(on_exit(time, change))]
struct Charge;

impl Charge {
    fn on_exit(&mut self, _: multistate::Change<impl multistate::Machine>, _: multistate::Timing) {}
}

#[derive(CharacterState, Default)]
#[state(can_exit(never, time))]
struct Stun;

fn main() {}
