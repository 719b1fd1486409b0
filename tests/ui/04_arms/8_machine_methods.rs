//! An arm that calls the machine
//!
//! **Cause:** There `self` is the states struct, and a block only runs code.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Player(blows: u32) {
        states { Stand: (), Slash: () }
        default Stand;
        on Press buffer(3) { _ if self.is_finished() => Slash, _ => wait }
        on Hit { _ => { self.clear_buffer() } }
        on Echo { _ => { self.handle(PlayerEvent::Press); } }
    }
}

state_machine! {
    machine Enemy(blows: u32) {
        states { Stand: () }
        default Stand;
        on Hit { _ => { *blows += 1; finish } }
    }
}

fn main() {}
