//! When to connect, when to give up, and what each state owns.

use std::net::SocketAddr;
use std::sync::Arc;

use multistate::state_machine;
use tokio::net::TcpStream;

/// A state and its job share it, so it closes when both have gone.
pub type Socket = Arc<TcpStream>;

/// What outlives every connection.
#[derive(Clone, Debug)]
pub struct Link {
    /// Where to connect.
    pub server: SocketAddr,
    /// How long the server may take to greet, or to take a heartbeat.
    pub patience: u32,
    /// How long a connection goes between two heartbeats.
    pub heartbeat: u32,
    /// All that the server has sent, but for its greetings.
    pub inbox: Vec<u8>,
}

state_machine! {
    /// Stays connected for as long as it is wanted. Its time is in milliseconds.
    #[derive(Clone, Debug)]
    pub machine Client(link: Link) {
        #[derive(Default)]
        states { Offline: (), Connecting: (), Online(Socket): (), Beating(Socket): (), Backoff: () }
        strict;
        default Offline;

        #[derive(Clone, Debug)]
        enum ClientEvent;

        on Connect { Offline => Connecting, _ => {} }
        on HangUp { _ => Offline }

        on Greeted(socket: Socket) { Connecting => Online(socket), _ => {} }
        on Packet(bytes: Vec<u8>) { Online => { link.inbox.extend(bytes) } _ => {} }
        on Sent { Beating(socket) => Online(socket), _ => {} }
        on Lost { Connecting | Online | Beating => Backoff, _ => {} }

        on tick {
            Connecting | Beating after(link.patience) => Backoff,
            Online(socket) after(link.heartbeat) => Beating(socket),
            Backoff after(100) => Connecting,
        }
    }
}
