//! A lock that only the usual way out releases, so an interruption leaks it.

use multistate::state_machine;
use multistate_check::{Found, explore};

#[derive(Clone, Debug, Default)]
pub(crate) struct Pad {
    is_locked: bool,
}

macro_rules! leaked_lock {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Mage(pad: Pad) {
                #[derive(Default)]
                states { Stand: (), Cast: () lasts(8), Floored: () }
                timed;
                default Stand;

                #[derive(Clone, Debug)]
                enum MageEvent;
                on Spell { Stand => Cast { pad.is_locked = true } _ => {} }
                on Blast { _ => force Floored }
                on GetUp { Floored if !pad.is_locked => Stand, _ => {} }
                on finish { Cast => Stand { pad.is_locked = false } }
                observe(change) {
                    if $is_mended && change.previous() == Some(MageStateId::Cast) {
                        pad.is_locked = false;
                    }
                }
            }
        }

        pub(super) fn check() -> Found<Mage> {
            explore(Mage::at(MageStates::default(), Mage::DEFAULT), Pad::default())
                .events([MageEvent::Spell, MageEvent::Blast, MageEvent::GetUp])
                .run()
        }
    };
}
planted_and_mended!(leaked_lock);

#[test]
fn a_blast_during_a_spell_leaves_the_pad_locked() {
    crate::assert_stuck(planted::check(), &["Spell", "Blast"], "can only ever be in Floored");
}
