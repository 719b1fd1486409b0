//! A derive on the machine reaches everything that is stored in it, and nothing else.

use std::collections::HashSet;

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Count(u8);

/// Has no derives at all.
struct Parcel(u8);

state_machine! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[cfg_attr(all(), derive(Hash))]
    machine Clerk {
        #[derive(Default)]
        states { Desk: () { Count, Rest: () }, Away: () }
        auto multi Work = [Count];
        default Count;
        timed;

        on Ring(times: u8) buffer(u32::from(times / 10)) { _ => wait }
        on Deliver(parcel: Parcel) { _ => { self.count.0 = parcel.0 } }
        on Back { _ => resume Desk }
        on Finish { _ => finish }
    }
}

fn clerk_after(action: fn(&mut Clerk)) -> Clerk {
    let mut clerk = Clerk::new(ClerkStates::default());
    action(&mut clerk);
    clerk
}

#[test]
fn equality_hash_and_debug_tell_apart_every_stored_part() {
    let clerks = [
        clerk_after(|_| {}),
        clerk_after(|clerk| clerk.states_mut().count.0 = 1),
        clerk_after(|clerk| _ = clerk.try_set(ClerkTarget::Away)),
        clerk_after(|clerk| _ = clerk.try_set(ClerkTarget::Work)),
        clerk_after(|clerk| _ = clerk.handle(ClerkEvent::Finish)),
        clerk_after(|clerk| _ = clerk.tick()),
        clerk_after(|clerk| _ = clerk.handle(ClerkEvent::Ring(10))),
        clerk_after(|clerk| _ = clerk.handle(ClerkEvent::Ring(11))),
        clerk_after(|clerk| {
            clerk.try_set(ClerkTarget::Rest);
            clerk.try_set(ClerkTarget::Away);
        }),
    ];
    for clerk in clerks {
        assert_eq!(clerks.iter().filter(|other| **other == clerk).count(), 1, "{clerk:?}");
    }
    assert_eq!(HashSet::from(clerks).len(), clerks.len());
    assert_eq!(HashSet::from(clerks.map(|clerk| format!("{clerk:?}"))).len(), clerks.len());
}

#[test]
fn machines_that_will_act_alike_are_equal_however_they_got_there() {
    let travelled = clerk_after(|clerk| {
        clerk.handle(ClerkEvent::Ring(10));
        clerk.try_set(ClerkTarget::Away);
        clerk.tick();
        clerk.handle(ClerkEvent::Back);
    });
    assert_eq!(travelled, clerk_after(|_| {}));
    assert_eq!(travelled, Clerk::at(ClerkStates::default(), ClerkTarget::Count));
}

#[test]
fn the_states_get_the_machines_derives() {
    let states = ClerkStates::default();
    assert_eq!(HashSet::from([states, states]), HashSet::from([states]));
}

#[test]
fn the_payload_of_an_event_that_is_never_kept_needs_no_derive() {
    let clerk = clerk_after(|clerk| _ = clerk.handle(ClerkEvent::Deliver(Parcel(4))));
    assert_eq!(clerk.states().count, Count(4));
}

#[test]
fn the_enums_and_the_states_take_attributes_of_their_own() {
    state_machine! {
        machine Door {
            #[derive(Debug, Default)]
            states { Shut: () }
            default Shut;

            #[derive(Debug, PartialEq)]
            enum DoorEvent;
            #[repr(u32)]
            enum DoorStateId;
            #[repr(u64)]
            enum DoorTarget;

            on Knock(_times: u8, _loud: bool) { _ => {} }
        }
    }

    assert_eq!(format!("{:?}", DoorEvent::Knock(2, true)), "Knock(2, true)");
    assert_eq!(format!("{:?}", DoorStates::default()), "DoorStates { shut: () }");
    assert_eq!((size_of::<DoorStateId>(), size_of::<DoorTarget>()), (4, 8));
}
