//! Soft-locks of different kinds, each planted in a small machine of the sort that games have.
//!
//! Each file has a macro that declares its machine with or without the mend, and a `check` of it.

/// Declares the machine twice, and tests that the mended one passes with nothing left idle.
macro_rules! planted_and_mended {
    ($declare:ident $(, $strict:ident)?) => {
        mod planted {
            use super::*;
            $declare!(false);
        }

        mod mended {
            use super::*;
            $declare!(true $(, $strict)?);

            #[test]
            fn it_passes() {
                let found = check();
                found.assert_ok();
                assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
            }
        }
    };
}

mod searched;
mod strict;

/// The shortest way to get stuck has these moves, and its story has these words.
#[track_caller]
fn assert_stuck<M: multistate::Machine>(
    found: multistate_check::Found<M>,
    moves: &[&str],
    words: &str,
) {
    assert!(found.is_complete(), "{found}");
    let trace = found.stuck().unwrap_or_else(|| panic!("{found}"));
    assert_eq!(trace.moves(), moves, "{found}");
    assert!(trace.to_string().contains(words), "{found}");
}

#[test]
fn strict_rejects_each_of_its_planted_machines() {
    trybuild::TestCases::new().compile_fail("tests/rejected/planted.rs");
}
