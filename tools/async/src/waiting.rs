//! Waiting for the job, an event or the deadline. Nothing is held across an await but the sleep, which
//! is why a wait can be cancelled.

use core::future::poll_fn;
use core::ops::ControlFlow::{self, Break, Continue};
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

use multistate::{Change, Drive, due_in};

use crate::{Clock, Driver, End, Frames, Job};

/// After so many events in a row, the executor's other tasks get a turn.
const EVENTS_IN_A_POLL: usize = 64;

impl<M, K: Clock> Driver<M, K> {
    /// Feeds the machine with time, events and the job's output, until the job is over.
    ///
    /// It sleeps until one of them has something, and first advances the machine by the time that has
    /// passed. `events` is polled as a channel or a stream is: `|task| receiver.poll_recv(task)`. With
    /// none, pass `|_| Poll::Pending`.
    ///
    /// It is safe to cancel. Call it again with the same job, and nothing is lost or done twice.
    pub async fn run<'e, C: ?Sized, F>(
        &mut self,
        mut job: Pin<&mut Job<F>>,
        mut events: impl FnMut(&mut Context<'_>) -> Poll<Option<M::Event>>,
        context: &mut C,
    ) -> End<M>
    where
        M: Drive<C>,
        F: Future<Output: Into<M::BorrowedEvent<'e>>>,
    {
        let (mut sleep, mut deadline) = (pin!(None), None);
        poll_fn(|task| {
            for _ in 0..EVENTS_IN_A_POLL {
                match self.take_one(task, job.as_mut(), &mut events, context) {
                    Break(end) => return Poll::Ready(end),
                    Continue(true) => continue,
                    Continue(false) => {}
                }
                let due = due_in(&self.machine, context);
                if due == Some(0) {
                    let change = self.tick(0, context);
                    match self.go_on(change, job.as_mut()) {
                        Break(end) => return Poll::Ready(end),
                        Continue(()) => continue,
                    }
                }
                let wanted = due.map(|due| self.ticked_until.saturating_add(due.into()));
                if wanted != core::mem::replace(&mut deadline, wanted) {
                    sleep.set(wanted.map(|time| self.clock.sleep_until(time)));
                }
                if sleep.as_mut().as_pin_mut().is_none_or(|sleep| sleep.poll(task).is_pending()) {
                    return Poll::Pending;
                }
                sleep.set(None);
                deadline = None;
            }
            task.waker().wake_by_ref();
            Poll::Pending
        })
        .await
    }

    /// Hands over one event, if there is one, and says whether there was.
    fn take_one<'e, C: ?Sized, F>(
        &mut self,
        task: &mut Context<'_>,
        mut job: Pin<&mut Job<F>>,
        events: &mut impl FnMut(&mut Context<'_>) -> Poll<Option<M::Event>>,
        context: &mut C,
    ) -> ControlFlow<End<M>, bool>
    where
        M: Drive<C>,
        F: Future<Output: Into<M::BorrowedEvent<'e>>>,
    {
        for is_job in [!self.events_go_first, self.events_go_first] {
            // An event is taken only once the machine has caught up, so none is left in hand by a change.
            self.advance(job.as_mut(), context)?;
            if is_job && let Poll::Ready(output) = job.as_mut().poll(task) {
                self.events_go_first = true;
                // The job's last poll may have taken long, and that time is the present state's.
                self.advance(job.as_mut(), context)?;
                let outcome = self.hand_over(output, context);
                self.go_on(outcome.change(), job)?;
                return Break(End::Delivered(outcome));
            }
            if !is_job && let Poll::Ready(event) = events(task) {
                self.events_go_first = false;
                let Some(event) = event else { return Break(End::Closed) };
                let change = self.hand_over(event, context).change();
                self.go_on(change, job)?;
                return Continue(true);
            }
        }
        Continue(false)
    }

    fn advance<C: ?Sized, F>(
        &mut self,
        job: Pin<&mut Job<F>>,
        context: &mut C,
    ) -> ControlFlow<End<M>>
    where
        M: Drive<C>,
    {
        let change = self.catch_up(context);
        self.go_on(change, job)
    }

    /// After a call on the machine, drops a job whose state has ended.
    fn go_on<F>(&self, change: Option<Change<M>>, job: Pin<&mut Job<F>>) -> ControlFlow<End<M>>
    where
        M: multistate::Machine,
    {
        let end = match change {
            _ if multistate::__tools::is_done(&self.machine) => End::Done,
            Some(change) => End::Changed(change),
            None if job.belongs_to(self.stay) => return Continue(()),
            None => End::Outdated,
        };
        job.drop_future();
        Break(end)
    }
}

impl<M> Driver<M, Frames> {
    /// [`run`](Self::run) for a game with no executor: one tick by `step`, then each event
    /// that is ready, and then one poll of the job. `None` means that the job goes on.
    ///
    /// After an end, make the next job. To let that begin in the same frame, poll again with a step of 0,
    /// which is no tick.
    ///
    /// ```
    #[doc = include_str!("fetch.md")]
    /// let mut driver = Driver::new(fetch, multistate_async::Frames::default());
    /// let mut job = pin!(driver.job(std::future::pending::<FetchEvent>()));
    /// let mut frame = || driver.poll(20, job.as_mut(), |_| Poll::Pending, &mut ());
    /// assert_eq!((1..).find(|_| frame().is_some()), Some(25));
    /// ```
    pub fn poll<'e, C: ?Sized, F>(
        &mut self,
        step: u32,
        mut job: Pin<&mut Job<F>>,
        mut events: impl FnMut(&mut Context<'_>) -> Poll<Option<M::Event>>,
        context: &mut C,
    ) -> Option<End<M>>
    where
        M: Drive<C>,
        F: Future<Output: Into<M::BorrowedEvent<'e>>>,
    {
        self.clock.now += u64::from(step);
        // A job that takes one step in each poll must not take more in a frame with events.
        self.events_go_first = true;
        let task = &mut Context::from_waker(Waker::noop());
        loop {
            match self.take_one(task, job.as_mut(), &mut events, context) {
                Break(end) => return Some(end),
                Continue(true) => self.events_go_first = true,
                Continue(false) => return None,
            }
        }
    }
}
