//! The state that leads home exists, but a slip of the hand left nothing that enters it.

use multistate::state_machine;
use multistate_check::{Found, explore};

macro_rules! orphan {
    ($is_mended:tt $(, $strict:ident)?) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Boxer {
                #[derive(Default)]
                states { Guard: (), Down: (), GetUp: () lasts(10) }
                timed;
                $($strict;)?
                default Guard;

                #[derive(Clone, Debug)]
                enum BoxerEvent;
                on Uppercut { _ => Down }
                on tick {
                    #[cfg(not($is_mended))]
                    Down after(30) => reset Down,
                    #[cfg($is_mended)]
                    Down after(30) => GetUp,
                }
            }
        }

        pub(super) fn check() -> Found<Boxer> {
            explore(Boxer::new(BoxerStates::default()), ()).events([BoxerEvent::Uppercut]).run()
        }
    };
}
planted_and_mended!(orphan, strict);

#[test]
fn the_search_agrees() {
    assert_eq!(planted::check().unreached(), [planted::BoxerStateId::GetUp]);
    crate::assert_stuck(planted::check(), &["Uppercut"], "can only ever be in Down");
}
