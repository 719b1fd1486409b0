//! A wrong name in a machine inside a function
//!
//! **Cause:** The same as at module level. The code that uses the machine gets no errors of its
//! own.
//!
//! **Mend:** Take the suggestion.

use multistate::state_machine;

const KEYS: u8 = 1;

fn main() {
    state_machine! {
        machine Door {
            #[derive(Default)]
            states { Shut: (), Open: () }
            default Shut;
            on Push { Shut if KEYS.checked_sub(1) == Some(0) => Opne, _ => {} }
        }
    }

    let mut door = Door::new(DoorStates::default());
    door.handle(DoorEvent::Push);
    door.try_set(DoorTarget::Shut);
    assert_eq!(door.current(), DoorStateId::Shut);
}
