//! `GRAPH` has each condition as its author would write it.

use multistate::state_machine;

struct Pad {
    raw: u8,
    held: Vec<u8>,
    aim: Option<(i8, i8)>,
}

const CONDITIONS: [&str; 10] = [
    "size_of::<u8>() < pad.held.len()",
    "pad.held.iter().sum::<u8>() > 1",
    "<u8 as Default>::default() == pad.raw",
    "pad.held.iter().any(|&key| key > 1 && key != pad.raw)",
    "let Some((x, _)) = pad.aim && x < -1",
    "matches!(pad.raw, 1 | 3..=5)",
    "!(pad.raw > 1) && !pad.held[1..].is_empty()",
    "pad.raw as i8 * -1 <= *&2 - 1",
    "match pad.aim { Some(_) => true, None => false }",
    "pad.held == Vec::<u8>::new() || pad.raw & 1 == 0",
];

/// The conditions of a machine that has these items too.
macro_rules! conditions_with {
    ($($item:tt)*) => {{
        state_machine! {
            machine Reader(pad: Pad) {
                states { Only: () }
                default Only;
                $($item)*
                on tick {
                    _ if size_of::<u8>() < pad.held.len() => {}
                    _ if pad.held.iter().sum::<u8>() > 1 => {}
                    _ if <u8 as Default>::default() == pad.raw => {}
                    _ if pad.held.iter().any(|&key| key > 1 && key != pad.raw) => {}
                    _ if let Some((x, _)) = pad.aim && x < -1 => {}
                    _ if matches!(pad.raw, 1 | 3..=5) => {}
                    _ if !(pad.raw > 1) && !pad.held[1..].is_empty() => {}
                    _ if pad.raw as i8 * -1 <= *&2 - 1 => {}
                    _ if match pad.aim { Some(_) => true, None => false } => {}
                    _ if pad.held == Vec::<u8>::new() || pad.raw & 1 == 0 => {}
                }
            }
        }
        Reader::GRAPH.arms().iter().filter_map(|arm| arm.condition()).collect::<Vec<_>>()
    }};
}

#[test]
#[allow(clippy::all, reason = "the conditions are odd on purpose")]
fn generics_closures_patterns_and_prefixes_keep_their_spacing() {
    assert_eq!(conditions_with!(), CONDITIONS);
    // A `cfg` sends the declaration through the compiler a second time.
    assert_eq!(conditions_with!(#[cfg(test)] timed;), CONDITIONS);
}

#[test]
fn a_fragment_is_shown_with_the_grouping_that_it_has() {
    macro_rules! declare {
        ($sum:expr) => {
            state_machine! {
                machine Timer(level: u32) {
                    states { Only: () }
                    default Only;
                    on tick { _ after($sum * 2) if $sum * 2 > *level => {} }
                }
            }
        };
    }
    declare!(1 + 2);

    let arm = Timer::GRAPH.arms()[0];
    assert_eq!((arm.after(), arm.condition()), (Some("(1 + 2) * 2"), Some("(1 + 2) * 2 > *level")));
}
