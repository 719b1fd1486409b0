//! The machine that the tests share, and its jobs.

use std::future::pending;
use std::pin::pin;
use std::task::{Context, Poll};
use std::time::Duration;

use multistate::state_machine;
use multistate_async::{Driver, End, TokioClock};
use tokio::time::{Instant, sleep};

/// What has happened, with the milliseconds since the start.
pub(crate) struct Log {
    start: Instant,
    pub(crate) lines: Vec<String>,
}

impl Log {
    pub(crate) fn new() -> Self {
        Self { start: Instant::now(), lines: Vec::new() }
    }

    pub(crate) fn write(&mut self, what: impl std::fmt::Display) {
        self.lines.push(format!("{} {what}", self.start.elapsed().as_millis()));
    }
}

state_machine! {
    pub(crate) machine Lamp {
        #[derive(Default)]
        states { Off: (), On: () }
        default Off;
        on Toggle { Off => On, On => Off }
    }
}

state_machine! {
    pub(crate) machine Pump(log: Log) {
        #[derive(Default)]
        states { Working: () runs(lamp: Lamp) { Filling: (), Resting: () }, Full: () }
        default Filling;

        on Filled { _ => Full }
        on Failed { _ => Resting }
        on Again { _ => reset Filling }
        on Note(text: &str) { _ => { log.write(text) } }
        on Toggle { Working => pass(lamp), _ => {} }
        on Stop { _ => done }
        on tick { Filling after(100) => Resting, Resting after(30) => Filling, Full after(1_000) => done }
        observe(change) { log.write(change.next()) }
    }
}

pub(crate) type Event = PumpEvent<'static>;

pub(crate) fn pump() -> (Driver<Pump, TokioClock>, Log) {
    let mut log = Log::new();
    let pump = Pump::new(PumpStates::default(), &mut log);
    log.lines.clear();
    (Driver::new(pump, TokioClock::millis()), log)
}

pub(crate) const fn ms(time: u64) -> Duration {
    Duration::from_millis(time)
}

pub(crate) fn no_events(_: &mut Context<'_>) -> Poll<Option<Event>> {
    Poll::Pending
}

/// Each event at its time from now.
pub(crate) fn script(
    events: Vec<(u64, Event)>,
) -> impl FnMut(&mut Context<'_>) -> Poll<Option<Event>> + Send {
    let (sender, mut receiver) = tokio::sync::mpsc::unbounded_channel();
    let start = Instant::now();
    tokio::spawn(async move {
        for (time, event) in events {
            tokio::time::sleep_until(start + ms(time)).await;
            _ = sender.send(event);
        }
        pending::<()>().await;
    });
    move |task| receiver.poll_recv(task)
}

/// The first try hangs, the second fails, and the third takes 70.
async fn fill(tries: &mut u32) -> Event {
    *tries += 1;
    sleep(ms([500, 20, 70][*tries as usize - 1])).await;
    if *tries == 2 { PumpEvent::Failed } else { PumpEvent::Filled }
}

/// Runs a pump to its end, cancelling each wait after `patience`.
pub(crate) async fn story(patience: Duration) -> Vec<String> {
    let ((mut driver, mut log), mut tries) = (pump(), 0);
    let mut events = script(vec![(33, PumpEvent::Note("one")), (201, PumpEvent::Note("two"))]);
    loop {
        let is_filling = driver.machine().current() == PumpStateId::Filling;
        let mut job = pin!(
            driver.job(async { if is_filling { fill(&mut tries).await } else { pending().await } })
        );
        let end = loop {
            if let Ok(end) =
                tokio::time::timeout(patience, driver.run(job.as_mut(), &mut events, &mut log))
                    .await
            {
                break end;
            }
        };
        if let End::Done = end {
            log.write("done");
            return log.lines;
        }
    }
}
