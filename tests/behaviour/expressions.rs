//! The macros find where a user's expression ends without parsing it.

use multistate::{CharacterState, state_machine};

struct Pad {
    raw: u8,
    target: Option<u8>,
}

trait Limit {
    const MOST: u8;
}

impl Limit for Pad {
    const MOST: u8 = 4;
}

state_machine! {
    machine Reader(pad: Pad) {
        #[derive(Default)]
        states { Other: (), Low: (), High: (), Aimed: (), Narrow: () }
        default Other;

        on Read {
            _ if let Some(target) = pad.target && target > 1 => Aimed,
            _ if pad.raw < 2 && pad.raw | 1 == 1 => Low,
            _ if <Pad as Limit>::MOST < pad.raw => High,
            _ if pad.raw as u16 <= 3 && !(&raw const pad.raw).is_null() => Narrow,
            _ => Other,
        }
        #[cfg(false)]
        on Disabled(borrowed: &str) { _ => {} }
    }
}

#[test]
fn conditions_may_hold_what_looks_like_generics_or_keywords() {
    let read = |raw, target| {
        let mut reader = Reader::at(ReaderStates::default(), ReaderTarget::Other);
        reader.handle(ReaderEvent::Read, &mut Pad { raw, target });
        reader.current().name()
    };
    assert_eq!([read(0, Some(2)), read(0, Some(1))], ["Aimed", "Low"]);
    assert_eq!([read(3, None), read(4, None), read(5, None)], ["Narrow", "Other", "High"]);
}

#[test]
fn options_may_too() {
    #[derive(CharacterState)]
    #[state(priority = if self.raw < 9 { 1 } else { 2 }, movement_speed_multiplier = 0.5)]
    struct Tuned {
        #[state(default = <Pad as Limit>::MOST << 1, range = 0..)]
        raw: u8,
    }
    assert_eq!((Tuned::default().raw, Tuned::default().priority()), (8, 1));
}

#[test]
fn a_priority_beyond_i32_is_the_nearest_one() {
    #[derive(CharacterState)]
    #[state(priority = self.0)]
    struct Ranked(i64);

    #[derive(CharacterState)]
    #[state(priority = u32::MAX)]
    struct Highest;

    assert_eq!([Highest.priority(), Ranked(i64::MIN).priority()], [i32::MAX, i32::MIN]);
}
