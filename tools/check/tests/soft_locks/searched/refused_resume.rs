//! `resume` aims at a leaf that is no longer willing, and nothing else is tried.

use multistate::{CharacterState, state_machine};
use multistate_check::{Found, explore};

#[derive(Clone, Debug)]
pub(crate) struct Stable {
    has_horse: bool,
}

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Stable, can_enter)]
pub(crate) struct Ride;

impl Ride {
    fn can_enter(&self, stable: &Stable) -> bool {
        stable.has_horse
    }
}

macro_rules! refused_resume {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Ranger(stable: Stable) {
                #[derive(Default)]
                states { Travel: () { Walk: (), Ride }, Trade: () }
                default Walk;

                #[derive(Clone, Debug)]
                enum RangerEvent;
                on Mount { Walk => Ride, Ride => Walk, _ => {} }
                on Talk { Travel => Trade, _ => {} }
                on SellHorse { Trade => { stable.has_horse = false } _ => {} }
                on Leave {
                    #[cfg($is_mended)]
                    Trade if !stable.has_horse => finish,
                    Trade => resume Travel,
                    _ => {}
                }
            }
        }

        pub(super) fn check() -> Found<Ranger> {
            use RangerEvent::{Leave, Mount, SellHorse, Talk};
            let ranger = Ranger::at(RangerStates::default(), Ranger::DEFAULT);
            explore(ranger, Stable { has_horse: true })
                .events([Mount, Talk, SellHorse, Leave])
                .run()
        }
    };
}
planted_and_mended!(refused_resume);

#[test]
fn selling_the_horse_from_its_back_locks_the_shop() {
    let moves = ["Mount", "Talk", "SellHorse"];
    crate::assert_stuck(
        planted::check(),
        &moves,
        "`Trade => resume Travel`; Ride's can_enter says no",
    );
}
