//! A state re-enters itself more often than its timer can run out.

use multistate::state_machine;
use multistate_check::{Found, explore};

#[derive(Clone, Debug, Default)]
pub(crate) struct Floor {
    is_on_spikes: bool,
}

macro_rules! restarted_clock {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Thief(floor: Floor) {
                #[derive(Default)]
                states { Sneak: (), Flinch: () }
                default Sneak;

                #[derive(Clone, Debug)]
                enum ThiefEvent;
                on Step { Sneak => { floor.is_on_spikes ^= true } _ => {} }
                on tick {
                    Sneak after(2) if floor.is_on_spikes => Flinch,
                    #[cfg(not($is_mended))]
                    Flinch after(5) if floor.is_on_spikes => reset Flinch,
                    Flinch after(12) => finish,
                }
            }
        }

        pub(super) fn check() -> Found<Thief> {
            let thief = Thief::at(ThiefStates::default(), Thief::DEFAULT);
            explore(thief, Floor::default()).events([ThiefEvent::Step]).run()
        }
    };
}
planted_and_mended!(restarted_clock);

#[test]
fn the_spikes_lock_the_thief_in_a_flinch() {
    let moves = ["tick", "Step", "tick"];
    crate::assert_stuck(planted::check(), &moves, "can only ever be in Flinch");
}
