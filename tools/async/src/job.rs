use core::fmt::{self, Debug};
use core::pin::Pin;
use core::task::{Context, Poll};

use multistate::{Change, Machine, Outcome};

/// Tells one stay from all others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Stay {
    /// How many changes the machine has made, and how many those inside it.
    pub(crate) own: u64,
    pub(crate) inner: u64,
}

pin_project_lite::pin_project! {
    /// A future that belongs to one stay in one state. [`Driver::job`](crate::Driver::job) makes one.
    ///
    /// You pin it and the driver borrows it, so it goes on where it was when a wait has been cancelled.
    #[must_use = "a job does nothing until a driver runs it"]
    pub struct Job<F> {
        #[pin]
        future: Option<F>,
        stay: Stay,
        minds_inner: bool,
    }
}

impl<F> Job<F> {
    pub(crate) const fn new(future: F, stay: Stay) -> Self {
        Self { future: Some(future), stay, minds_inner: true }
    }

    /// Makes it go on through the changes of inner machines. Use it if it was made from the outermost
    /// machine's state alone, and those inside do something else, such as blink a light.
    pub fn outlasting_inner_changes(mut self) -> Self {
        self.minds_inner = false;
        self
    }

    pub(crate) fn belongs_to(&self, stay: Stay) -> bool {
        self.stay.own == stay.own && (self.stay.inner == stay.inner || !self.minds_inner)
    }

    pub(crate) fn drop_future(self: Pin<&mut Self>) {
        self.project().future.set(None);
    }

    /// Once the future has ended or been dropped, it is pending for ever.
    pub(crate) fn poll(mut self: Pin<&mut Self>, task: &mut Context<'_>) -> Poll<F::Output>
    where
        F: Future,
    {
        let polled = self
            .as_mut()
            .project()
            .future
            .as_pin_mut()
            .map_or(Poll::Pending, |future| future.poll(task));
        if polled.is_ready() {
            self.drop_future();
        }
        polled
    }
}

impl<F> Debug for Job<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Job").field("is_running", &self.future.is_some()).finish_non_exhaustive()
    }
}

/// Why a driver has stopped waiting. After any but `Closed`, the job's future has been dropped.
pub enum End<M: Machine> {
    /// The machine changed state, or re-entered it. Make the new state's job.
    Changed(Change<M>),
    /// The job belongs to a state that has been left: that of an inner machine, or one that your own
    /// call has changed. Make the new state's job.
    Outdated,
    /// The job's event had this outcome, and changed no state. Make another job to do its work again, or
    /// go on with the same one to do nothing.
    Delivered(Outcome<M>),
    /// The machine is `done`.
    Done,
    /// The source of events has given `None`.
    Closed,
}

impl<M: Machine> Debug for End<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Changed(change) => f.debug_tuple("Changed").field(change).finish(),
            Self::Outdated => f.write_str("Outdated"),
            Self::Delivered(outcome) => f.debug_tuple("Delivered").field(outcome).finish(),
            Self::Done => f.write_str("Done"),
            Self::Closed => f.write_str("Closed"),
        }
    }
}
