//! A rescue is meant to outrank a grab, but its priority is on a parent, where it does nothing.

use multistate::{CharacterState, state_machine};
use multistate_check::{Found, explore};

#[derive(CharacterState, Clone, Debug, Default)]
#[state(can_exit(higher_priority), priority = 1)]
pub(crate) struct Grabbed;

#[derive(CharacterState, Clone, Debug, Default)]
#[state(priority = 2)]
pub(crate) struct Urgent;

macro_rules! parents_priority {
    ($is_mended:tt $(, $strict:ident)?) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Diver {
                #[derive(Default)]
                states {
                    Swim: (),
                    Grabbed,
                    #[cfg(not($is_mended))]
                    Rescue: Urgent { Hauled: () lasts(5) },
                    #[cfg($is_mended)]
                    Rescue: () { Hauled: Urgent lasts(5) },
                }
                timed;
                $($strict;)?
                default Swim;

                #[derive(Clone, Debug)]
                enum DiverEvent;
                on Tentacle { _ => Grabbed }
                on Rope { _ => Hauled }
            }
        }

        pub(super) fn check() -> Found<Diver> {
            let diver = Diver::new(DiverStates::default());
            explore(diver, ()).events([DiverEvent::Tentacle, DiverEvent::Rope]).run()
        }
    };
}
planted_and_mended!(parents_priority, strict);

#[test]
fn the_search_agrees() {
    crate::assert_stuck(
        planted::check(),
        &["Tentacle"],
        "Grabbed's can_exit says no; Hauled is refused",
    );
}
