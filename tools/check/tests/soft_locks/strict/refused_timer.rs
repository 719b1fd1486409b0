//! A timer that names a target asks `can_exit`, which never agrees.

use multistate::{CharacterState, state_machine};
use multistate_check::{Found, explore};

#[derive(CharacterState, Clone, Debug, Default)]
#[state(can_exit(never))]
pub(crate) struct Roll;

macro_rules! refused_timer {
    ($is_mended:tt $(, $strict:ident)?) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Rogue {
                #[derive(Default)]
                states { Run: (), Roll }
                $($strict;)?
                default Run;

                #[derive(Clone, Debug)]
                enum RogueEvent;
                on Dodge { _ => Roll }
                on tick {
                    #[cfg(not($is_mended))]
                    Roll after(20) => Run,
                    #[cfg($is_mended)]
                    Roll after(20) => cancel Run,
                }
            }
        }

        pub(super) fn check() -> Found<Rogue> {
            explore(Rogue::new(RogueStates::default()), ()).events([RogueEvent::Dodge]).run()
        }
    };
}
planted_and_mended!(refused_timer, strict);

#[test]
fn the_search_agrees() {
    crate::assert_stuck(planted::check(), &["Dodge"], "Roll's can_exit says no");
}
