use core::time::Duration;

use embassy_time::{Instant, TICK_HZ, Timer};

use crate::Clock;

/// embassy's time, from when the device started. The unit need not be a whole number of its ticks.
///
/// ```
/// let tenths = multistate_async::EmbassyClock::new(core::time::Duration::from_millis(100));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct EmbassyClock {
    /// The ticks in a thousand million units.
    ticks: u128,
}

const NANOS_IN_A_SECOND: u128 = 1_000_000_000;

impl EmbassyClock {
    /// For a machine that counts in this unit.
    ///
    /// # Panics
    ///
    /// If the unit is 0.
    #[must_use]
    #[track_caller]
    pub const fn new(unit: Duration) -> Self {
        assert!(!unit.is_zero(), "a clock's unit must be longer than 0");
        Self { ticks: unit.as_nanos().saturating_mul(TICK_HZ as u128) }
    }

    /// For a machine that counts in milliseconds.
    #[must_use]
    pub const fn millis() -> Self {
        Self::new(Duration::from_millis(1))
    }
}

impl Clock for EmbassyClock {
    type Sleep = Timer;

    fn now(&self) -> u64 {
        (u128::from(Instant::now().as_ticks()) * NANOS_IN_A_SECOND / self.ticks) as u64
    }

    fn sleep_until(&self, time: u64) -> Timer {
        let ticks = self.ticks.saturating_mul(time.into()).div_ceil(NANOS_IN_A_SECOND);
        Timer::at(Instant::from_ticks(ticks.try_into().unwrap_or(u64::MAX)))
    }
}
