use core::future::{Pending, pending};

/// The time, in the machine's own unit.
///
/// ```
/// use std::future::{Ready, ready};
/// use std::time::{Duration, Instant};
///
/// /// Counts milliseconds, and sleeps by blocking its thread.
/// struct Blocking(Instant);
///
/// impl multistate_async::Clock for Blocking {
///     type Sleep = Ready<()>;
///
///     fn now(&self) -> u64 {
///         self.0.elapsed().as_millis() as u64
///     }
///
///     fn sleep_until(&self, time: u64) -> Ready<()> {
///         ready(std::thread::sleep(Duration::from_millis(time).saturating_sub(self.0.elapsed())))
///     }
/// }
/// ```
pub trait Clock {
    /// A named type, so that the compiler can tell when the driver's futures are `Send`.
    type Sleep: Future<Output = ()>;

    /// The whole units since some fixed moment. Since that never moves, no remainder is lost.
    fn now(&self) -> u64;

    /// Waits until [`now`](Self::now) has reached `time`.
    fn sleep_until(&self, time: u64) -> Self::Sleep;
}

/// The clock of a game with no executor. Only [`Driver::poll`](crate::Driver::poll) moves it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frames {
    pub(crate) now: u64,
}

impl Clock for Frames {
    type Sleep = Pending<()>;

    fn now(&self) -> u64 {
        self.now
    }

    fn sleep_until(&self, _: u64) -> Pending<()> {
        pending()
    }
}
