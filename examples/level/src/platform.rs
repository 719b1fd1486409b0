//! Ground that moves to and fro.

use crate::Vector;

pub const HALF_SIZE: Vector = Vector::new(1.2, 0.2);

/// A timetable, so that where a platform is depends on nothing but the time.
#[derive(Clone, Copy, Debug)]
pub struct Platform {
    /// The middle of its top, at each end of its way.
    pub ends: [Vector; 2],
    /// The steps that one trip takes.
    pub travel: u32,
    /// The steps that it waits at each end.
    pub rest: u32,
}

impl Platform {
    pub fn new(from: [f32; 2], to: [f32; 2], travel: u32, rest: u32) -> Self {
        Self { ends: [from.into(), to.into()], travel, rest }
    }

    /// The middle of its top after so many steps.
    pub fn top(&self, steps: u32) -> Vector {
        let leg = self.rest + self.travel;
        let share = (steps % leg).saturating_sub(self.rest) as f32 / self.travel as f32;
        // A lift that stopped or dropped at once would leave its rider in the air.
        let eased = share * share * (3.0 - 2.0 * share);
        let [from, to] = self.ends;
        let is_outward = (steps / leg).is_multiple_of(2);
        if is_outward { from.lerp(to, eased) } else { to.lerp(from, eased) }
    }
}
