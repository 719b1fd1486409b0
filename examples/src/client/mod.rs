//! A tokio client. A pending connect and a socket are state data, so leaving a state closes them.

mod machine;

use std::future::pending;
use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::time::Duration;

use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::interval;

pub use machine::{Client, ClientEvent, ClientStateId, ClientStates, ClientTarget};

/// What outlives every connection.
#[derive(Clone, Debug)]
pub struct Link {
    /// Where to connect.
    pub server: SocketAddr,
    /// All that the server has sent, but for its greetings.
    pub inbox: Vec<u8>,
}

/// A connect under way. Like any future, it is cancelled by being dropped.
pub type Dial = Pin<Box<dyn Future<Output = io::Result<TcpStream>> + Send>>;

/// Connects, and waits for the one byte with which the server greets.
fn dial(server: SocketAddr) -> Dial {
    Box::pin(async move {
        let mut socket = TcpStream::connect(server).await?;
        socket.read_u8().await?;
        Ok(socket)
    })
}

impl Client {
    /// Feeds the machine with time and the network's events, until it changes state.
    ///
    /// It is safe to cancel, since all that is under way belongs to the machine.
    pub async fn next_change(&mut self, link: &mut Link) -> ClientStateId {
        const STEP: u32 = 10;
        let mut clock = interval(Duration::from_millis(STEP.into()));
        let mut buffer = [0; 1500];
        clock.reset();
        loop {
            let change = tokio::select! {
                event = self.next_event(&mut buffer) => self.handle(event, link).change(),
                _ = clock.tick() => self.tick_by(STEP, link),
            };
            if let Some(change) = change {
                return change.next();
            }
        }
    }

    /// Waits on whatever the current state holds.
    async fn next_event<'a>(&mut self, buffer: &'a mut [u8]) -> ClientEvent<'a> {
        if let Some(dial) = self.connecting_data_mut() {
            dial.await.map_or(ClientEvent::Lost, ClientEvent::Greeted)
        } else if let Some(socket) = self.online_data_mut() {
            match socket.read(buffer).await {
                Ok(0) | Err(_) => ClientEvent::Lost,
                Ok(length) => ClientEvent::Packet(&buffer[..length]),
            }
        } else {
            pending().await
        }
    }
}
