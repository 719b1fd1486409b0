//! A machine stores only what it declares.

use multistate::{CharacterState, state_machine};

/// The size of one machine, with these items added.
macro_rules! size_with {
    ($($item:tt)*) => {{
        state_machine! {
            machine Sample {
                states { Outer: () { A: (), B: () }, Other: () { C: () } }
                default A;
                $($item)*
            }
        }
        size_of::<Sample>()
    }};
}

#[test]
fn a_machine_of_unit_states_takes_at_most_two_bytes() {
    assert!(size_with!() <= 2);
    assert!(size_with!(auto multi Watch = [B];) <= 2);
}

#[test]
fn multis_arms_views_and_observe_take_no_room() {
    let size = size_with! {
        multi List = [C];
        on Go(load: [u64; 8]) { _ if load[0] > 0 => List, _ => finish }
        on tick { B => C }
        on finish { C => B }
        view any: dyn std::any::Any;
        observe(_change) {}
    };
    assert_eq!(size, size_with!());
}

#[test]
fn time_adds_one_u32() {
    assert!(size_with!(timed;) <= size_of::<([u8; 2], u32)>());
    assert_eq!(size_with!(on tick { A after(1) => B }), size_with!(timed;));
}

#[test]
fn a_buffer_adds_its_time_left_and_only_the_buffered_payloads() {
    assert!(size_with!(on Go buffer(1) { _ => wait }) <= size_of::<([u8; 2], u32)>());
    let size = size_with! {
        on Go(_power: u32) buffer(1) { _ => wait }
        on Load(_cargo: [u64; 8]) { _ => {} }
    };
    assert!(size <= size_of::<([u8; 2], u32, u32)>());
}

#[test]
fn history_adds_at_most_two_bytes_for_each_parent_that_is_resumed() {
    assert!(size_with!(on Back { _ => resume Outer }) <= size_with!() + 2);
    assert!(size_with!(on Back { C => resume Outer, _ => resume Other }) <= size_with!() + 4);
}

#[test]
fn states_are_stored_in_place() {
    #[derive(CharacterState)]
    struct Big {
        _bytes: [u8; 100],
    }
    state_machine! {
        machine Pair { states { A: Big, B: Big } default A; }
    }
    assert_eq!(size_of::<PairStates>(), 200);
    assert!(size_of::<Pair>() <= 202);
    assert_eq!(size_of::<Option<PairStateId>>(), 1);
}
