//! A timer whose target has too low a priority to get past the exit guard.

use multistate::{CharacterState, state_machine};
use multistate_check::{Found, explore};

#[derive(CharacterState, Clone, Debug, Default)]
#[state(can_exit(higher_priority), priority = 2)]
pub(crate) struct Stunned;

macro_rules! outranked_timer {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Knight {
                #[derive(Default)]
                states { Stand: (), Stunned }
                default Stand;

                #[derive(Clone, Debug)]
                enum KnightEvent;
                on ShieldBroken { _ => Stunned }
                on tick {
                    #[cfg(not($is_mended))]
                    Stunned after(90) => Stand,
                    #[cfg($is_mended)]
                    Stunned after(90) => finish,
                }
            }
        }

        pub(super) fn check() -> Found<Knight> {
            let knight = Knight::new(KnightStates::default());
            explore(knight, ()).events([KnightEvent::ShieldBroken]).run()
        }
    };
}
planted_and_mended!(outranked_timer);

#[test]
fn the_stun_never_wears_off() {
    crate::assert_stuck(planted::check(), &["ShieldBroken"], "Stunned's can_exit says no");
}
