use core::time::Duration;

use tokio::time::{Instant, Sleep, sleep, sleep_until};

use crate::Clock;

/// tokio's time, from when this was made.
///
/// ```
/// use multistate_async::{Clock, TokioClock};
///
/// assert_eq!(TokioClock::new(std::time::Duration::from_secs(3_600)).now(), 0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct TokioClock {
    start: Instant,
    unit: Duration,
}

impl TokioClock {
    /// For a machine that counts in this unit.
    ///
    /// # Panics
    ///
    /// If the unit is 0.
    #[must_use]
    #[track_caller]
    pub fn new(unit: Duration) -> Self {
        assert!(!unit.is_zero(), "a clock's unit must be longer than 0");
        Self { start: Instant::now(), unit }
    }

    /// For a machine that counts in milliseconds.
    #[must_use]
    pub fn millis() -> Self {
        Self::new(Duration::from_millis(1))
    }
}

impl Clock for TokioClock {
    type Sleep = Sleep;

    fn now(&self) -> u64 {
        (self.start.elapsed().as_nanos() / self.unit.as_nanos()) as u64
    }

    fn sleep_until(&self, time: u64) -> Sleep {
        let nanos = self.unit.as_nanos().saturating_mul(time.into()).try_into().ok();
        let deadline = nanos.and_then(|nanos| self.start.checked_add(Duration::from_nanos(nanos)));
        deadline.map_or_else(|| sleep(Duration::MAX), sleep_until)
    }
}
