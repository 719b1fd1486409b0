//! The only way out is a hook that looks for a window of time, and one slow frame jumps over it.

use multistate::{CharacterState, Flow, Timing, state_machine};
use multistate_check::{Found, explore};

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = (), update(time))]
pub(crate) struct PullUp;

impl PullUp {
    fn update(&mut self, _: &mut (), time: Timing) -> Flow {
        if (40..60).contains(&time.elapsed()) { Flow::Finish } else { Flow::Continue }
    }
}

macro_rules! skipped_window {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Climber {
                #[derive(Default)]
                states { Hang: (), PullUp }
                timed;
                default Hang;

                #[derive(Clone, Debug)]
                enum ClimberEvent;
                on Up { Hang => PullUp, _ => {} }
                on tick {
                    #[cfg($is_mended)]
                    PullUp during(40..60) => finish,
                }
            }
        }

        pub(super) fn check() -> Found<Climber> {
            let climber = Climber::new(ClimberStates::default());
            explore(climber, ())
                .events([ClimberEvent::Up])
                .tick_step(16)
                .tick_by(50)
                .horizon(60)
                .run()
        }
    };
}
planted_and_mended!(skipped_window);

#[test]
fn a_slow_frame_misses_the_end() {
    let moves = ["Up", "tick", "tick_by(50)"];
    crate::assert_stuck(planted::check(), &moves, "can only ever be in PullUp");
}
