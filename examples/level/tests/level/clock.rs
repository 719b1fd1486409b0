//! Presses against frames that are shorter or longer than a step.

use multistate_level::clock::{Clock, STEP};
use multistate_level::input::{Input, Presses};

#[test]
fn a_press_in_a_frame_with_no_step_reaches_exactly_one_later_step() {
    let presses = Presses { jump: true, dash: true, attack: true, respawn: true };
    let mut clock = Clock::default();

    assert_eq!(clock.advance(0.3 * STEP, Input { presses, ..Input::default() }), []);
    assert_eq!(clock.advance(0.3 * STEP, Input::default()), []);
    let steps = clock.advance(2.0 * STEP, Input::default());

    assert_eq!(steps, [Input { presses, ..Input::default() }, Input::default()]);
}
