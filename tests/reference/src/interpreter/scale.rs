//! `time_scale`.

use super::Interpreter;
use crate::coverage::{Rule, saw_if};
use crate::world::World;

/// The parts of one unit of time.
const UNIT: u128 = 720_000;

impl Interpreter<'_> {
    pub(super) fn is_frozen(&self, world: &World) -> bool {
        let factor = self.machine.time_scale.map(|die| world.factor(die));
        factor.is_some_and(|factor| factor.is_nan() || factor <= 0.0)
    }

    /// For a machine that is not frozen.
    pub(super) fn scale(&mut self, step: u32, world: &World) -> u32 {
        let Some(die) = self.machine.time_scale else { return step };
        let parts = (f64::from(world.factor(die)) * UNIT as f64).round() as u128;
        let parts = parts.clamp(1, u128::from(u32::MAX) * UNIT);
        let product = u128::from(step) * parts;
        let total = product + self.remainder;
        self.remainder = total % UNIT;
        saw_if(total / UNIT > product / UNIT, Rule::RemainderAddsAUnit);
        saw_if(step > 0 && total < UNIT, Rule::StepIsScaledToZero);
        saw_if(total / UNIT > u32::MAX.into(), Rule::ScaledStepSaturates);
        (total / UNIT).try_into().unwrap_or(u32::MAX)
    }
}
