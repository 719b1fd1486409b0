//! A parent's default in the wrong place
//!
//! **Cause:** It comes last in the braces of a parent, and leads to leaves inside it. Such a parent is a target, but no member.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Boss {
        states {
            Calm: () { Pace: (), default Roar; }
            Angry: () { Roar: (), default Roar; }
        }
        multi Mood = [Angry];
        default Pace;
    }
}

state_machine! {
    machine Guard {
        states { Awake: () { default Stand; Stand: () } }
        default Stand;
    }
}

fn main() {}
