//! Turns frames of any length into steps of one length.

use std::mem;

use crate::input::{Input, Presses};

pub const STEPS_PER_SECOND: u32 = 60;
/// The length of a step, in seconds.
pub const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;

/// After a longer stall the game slows down, since catching up would make the next frame late too.
const LONGEST_FRAME: f32 = 0.25;

#[derive(Default)]
pub struct Clock {
    unspent_time: f32,
    /// A short frame may run no step, so its presses wait here.
    unspent_presses: Presses,
}

impl Clock {
    /// The input for each step that is now due. A press goes to exactly one step.
    pub fn advance(&mut self, frame_time: f32, input: Input) -> Vec<Input> {
        self.unspent_time += frame_time.min(LONGEST_FRAME);
        self.unspent_presses.add(input.presses);
        let mut steps = Vec::new();
        while self.unspent_time >= STEP {
            self.unspent_time -= STEP;
            steps.push(Input { presses: mem::take(&mut self.unspent_presses), ..input });
        }
        steps
    }

    /// How far the next step has come, from 0 to 1, for drawing between two steps.
    pub fn blend(&self) -> f32 {
        self.unspent_time / STEP
    }
}
