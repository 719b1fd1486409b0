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

/// The size of a machine with these states and items.
macro_rules! size_of_machine {
    ({ $($states:tt)* } $($item:tt)*) => {{
        state_machine! {
            machine Sample { states { Idle: (), $($states)* } default Idle; $($item)* }
        }
        size_of::<Sample>()
    }};
}

#[test]
fn lengths_and_timeouts_need_only_the_one_clock() {
    let size = size_of_machine! {
        { Outer: () { A: () lasts(3), B: () final } }
        timed(time);
        on tick { A after(2) if time.step() > 0 => B }
    };
    assert_eq!(size, size_with!(timed;));
    assert_eq!(size_with!(timed by updates;), size_with!(timed;));
}

#[test]
fn each_word_that_has_to_remember_adds_one_counter() {
    let timed = size_with!(timed;);
    assert_eq!(size_with!(timed; on tick { A during(1..2) => B, B during(3..) => C }), timed + 4);
    assert_eq!(size_with!(on tick { A at(1) => {} B every(2) => C }), timed + 8);
    assert_eq!(size_with!(timed; time_scale(0.5);), timed + 4);
    assert_eq!(size_of_machine!({ A: () lasts(3) } timed by updates;), timed + 4);
    let drawn = size_of_machine!({ A: () lasts(random 1..=3), B: () lasts(random 2..5) } timed;);
    assert_eq!(drawn, size_of::<([u8; 2], u32, u32, u64)>());
}

#[test]
fn hooks_in_the_declaration_take_no_room() {
    assert_eq!(size_with!(on enter { _ => {} } on exit { Outer => {} }), size_with!());
}

#[test]
fn only_a_parent_that_is_timed_has_a_clock() {
    assert_eq!(size_with!(on tick { Outer after(1) => C }), size_with!(timed;) + 4);
    let both =
        size_with!(on tick { Outer after(1) => C, Outer after(2) => B, Other after(1) => A });
    assert_eq!(both, size_with!(timed;) + 8);
    assert_eq!(size_of_machine!({ Outer: () lasts(3) { A: () } } timed;), size_with!(timed;) + 4);
}

#[test]
fn each_cooldown_adds_one_u32_and_no_clock() {
    assert_eq!(size_of_machine!({ A: () cooldown(1), B: () }), size_of::<([u8; 2], u32)>());
    let two = size_of_machine!({ A: () cooldown(1), Outer: () cooldown(1) { B: () } });
    assert_eq!(two, size_of::<([u8; 2], u32, u32)>());
}

#[test]
fn each_slot_has_room_for_the_largest_buffered_event() {
    let alone = size_with!(on Go buffer(1) apart { _ => wait });
    assert_eq!(alone, size_with!(on Go buffer(1) { _ => wait }));
    let size = size_with! {
        on Go buffer(1) apart { _ => wait }
        on Stop buffer(1) apart { _ => wait }
        on Load(_cargo: [u32; 8]) buffer(1) { _ => wait }
        on Unload buffer(1) { _ => wait }
    };
    assert!(size <= size_of::<([u8; 2], [(u32, Option<[u32; 8]>); 3])>(), "{size}");
}

#[test]
fn a_best_multi_takes_no_room_and_all_random_multis_share_one_u64() {
    assert_eq!(size_with!(best multi Best margin(1) = [A: 1, B: 2];), size_with!());
    let size = size_with!(random multi One = [A, B]; random multi Two = [B, C];);
    assert_eq!(size, size_of::<([u8; 2], u64)>());
}

#[test]
fn sequences_and_done_each_add_at_most_a_byte() {
    assert!(size_with!(sequence One = [A, C]; sequence Two = [B, C];) <= size_with!() + 1);
    assert!(size_with!(on Quit { _ => done }) <= size_with!() + 1);
}

#[test]
fn data_takes_the_room_of_the_largest() {
    let size = size_of_machine! {
        { Small([u8; 60]): (), Large([u8; 100]): () }
        on Go { Idle => Small([0; 60]), _ => Large([0; 100]) }
    };
    assert!((100..=103).contains(&size), "{size}");
}

#[test]
fn a_host_adds_its_machines_four_bytes_and_one_or_two_for_each() {
    state_machine! {
        machine Inner { states { A: (), B: () } default A; }
    }
    let expected = size_with!() + 4 + 2 * (size_of::<Inner>() + 1);
    assert_eq!(size_of_machine!({ Host: () runs(a: Inner, b: Inner) }), expected);
    assert!(size_of_machine!({ Host: () runs(resume a: Inner, pause b: Inner) }) <= expected + 2);
}
