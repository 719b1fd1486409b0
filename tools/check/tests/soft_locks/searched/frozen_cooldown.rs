//! A host waits for the cooldown of a machine that it has paused, and with it the cooldown.

use multistate::state_machine;
use multistate_check::{Found, explore};

macro_rules! frozen_cooldown {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Forge {
                #[derive(Default)]
                states { Glow: (), Strike: () cooldown(6) lasts(1) }
                timed;
                default Glow;

                #[derive(Clone, Debug)]
                enum ForgeEvent;
                on Hammer { _ => Strike }
            }
        }

        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Smith {
                #[derive(Default)]
                states {
                    #[cfg(not($is_mended))]
                    Work: () runs(pause forge: Forge),
                    #[cfg($is_mended)]
                    Work: () runs(resume forge: Forge),
                    Rest: (),
                }
                default Work;

                #[derive(Clone, Debug)]
                enum SmithEvent;
                on Hammer { Work => pass(forge), _ => {} }
                on tick {
                    Work if self.forge.cooldowns().strike > 0 => Rest,
                    Rest if self.forge.cooldowns().strike == 0 => Work,
                }
            }
        }

        pub(super) fn check() -> Found<Smith> {
            explore(Smith::new(SmithStates::default()), ()).events([SmithEvent::Hammer]).run()
        }
    };
}
planted_and_mended!(frozen_cooldown);

#[test]
fn the_rest_never_ends() {
    let moves = ["Hammer", "tick", "tick"];
    crate::assert_stuck(planted::check(), &moves, "can only ever be in Rest");
}
