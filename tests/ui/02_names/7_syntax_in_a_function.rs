//! Syntax that cannot be read, inside a function
//!
//! **Cause:** The machine cannot be generated. The code that uses it gets no errors of its own.
//!
//! **Mend:** As the message says.

use multistate::state_machine;

fn main() {
    state_machine! {
        machine Door {
            #[derive(Default)]
            states { Shut: (), Open: () }
            default Shut;
            on Push { Shut => DoorTarget::Open, _ => {} }
        }
    }

    let mut door = Door::new(DoorStates::default());
    door.handle(DoorEvent::Push);
    door.try_set(DoorTarget::Shut);
    assert_eq!(door.current(), DoorStateId::Shut);
}
