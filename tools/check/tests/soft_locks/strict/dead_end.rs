//! Two states lead only to each other: the arm that leaves the ladder was never written.

use multistate::state_machine;
use multistate_check::{Found, explore};

macro_rules! dead_end {
    ($is_mended:tt $(, $strict:ident)?) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Miner {
                #[derive(Default)]
                states { Walk: (), Cling: (), Climb: () }
                $($strict;)?
                default Walk;

                #[derive(Clone, Debug)]
                enum MinerEvent;
                on Up { Walk | Cling => Climb, Climb => {} }
                on Release { Climb => Cling, _ => {} }
                on Jump {
                    #[cfg($is_mended)]
                    Cling | Climb => Walk,
                    _ => {}
                }
            }
        }

        pub(super) fn check() -> Found<Miner> {
            let miner = Miner::new(MinerStates::default());
            explore(miner, ()).events([MinerEvent::Up, MinerEvent::Release, MinerEvent::Jump]).run()
        }
    };
}
planted_and_mended!(dead_end, strict);

#[test]
fn the_search_agrees() {
    crate::assert_stuck(planted::check(), &["Up"], "can only ever be in Climb or Cling");
}
