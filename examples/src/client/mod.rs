//! A tokio client. A pending connect is a state's job, and a socket a state's data, so leaving the
//! state closes them.

mod jobs;
mod machine;

use std::pin::Pin;

pub use machine::{Client, ClientEvent, ClientStateId, ClientStates, Link, Socket};
use multistate_async::{Driver, End, Job, TokioClock};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

/// The machine, with all that drives it.
pub struct Connection {
    /// The machine's context.
    pub link: Link,
    driver: Driver<Client, TokioClock>,
    job: Job<jobs::Work>,
    orders: UnboundedReceiver<ClientEvent>,
}

impl Connection {
    /// It is offline until the sender says `Connect`.
    pub fn new(mut link: Link) -> (Self, UnboundedSender<ClientEvent>) {
        let driver =
            Driver::new(Client::new(ClientStates::default(), &mut link), TokioClock::millis());
        let job = driver.job(jobs::of_state(driver.machine(), &link));
        let (sender, orders) = unbounded_channel();
        (Self { link, driver, job, orders }, sender)
    }

    /// The machine.
    pub fn client(&self) -> &Client {
        self.driver.machine()
    }

    /// Runs until the state changes, or gives `None` once the sender has gone.
    ///
    /// It is safe to cancel, since the job and the time are kept here, and not in the future.
    pub async fn next_change(&mut self) -> Option<ClientStateId> {
        let Self { link, driver, job, orders } = self;
        loop {
            let end = driver.run(Pin::new(job), |task| orders.poll_recv(task), link).await;
            if let End::Closed = end {
                return None;
            }
            *job = driver.job(jobs::of_state(driver.machine(), link));
            if let End::Changed(change) = end {
                return Some(change.next());
            }
        }
    }
}
