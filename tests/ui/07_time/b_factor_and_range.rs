//! A factor or a range of the wrong type
//!
//! **Cause:** `time_scale` takes a number, and `lasts(random ..)` a range of `u32` with both ends.
//!
//! **Mend:** Convert the factor, and write `a..=b` or `a..b`.

use multistate::state_machine;

state_machine! {
    machine Player(slowed: bool) {
        states { Stand: (), Look: () lasts(random 20), Wait: () lasts(random 20..) }
        timed;
        time_scale(*slowed);
        default Stand;
    }
}

fn main() {}
