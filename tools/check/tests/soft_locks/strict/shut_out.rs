//! An `on tick` arm finds its target already current, and so hides the arm that leads out.

use multistate::state_machine;
use multistate_check::{Found, explore};

macro_rules! shut_out {
    ($is_mended:tt $(, $strict:ident)?) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Sentry {
                #[derive(Default)]
                states { Watch: (), Startled: (), Search: () }
                $($strict;)?
                default Watch;

                #[derive(Clone, Debug)]
                enum SentryEvent;
                on Noise { Watch => Startled, _ => {} }
                on tick {
                    #[cfg(not($is_mended))]
                    Startled | Search => Search,
                    #[cfg($is_mended)]
                    Startled => Search,
                    Search after(60) => Watch,
                }
            }
        }

        pub(super) fn check() -> Found<Sentry> {
            explore(Sentry::new(SentryStates::default()), ()).events([SentryEvent::Noise]).run()
        }
    };
}
planted_and_mended!(shut_out, strict);

#[test]
fn the_search_agrees() {
    crate::assert_stuck(planted::check(), &["Noise"], "Search is already current");
}
