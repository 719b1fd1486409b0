//! When to connect, and what each state owns.

use multistate::state_machine;

use super::{Dial, Link, TcpStream, dial};

state_machine! {
    /// Stays connected for as long as it is wanted. Its time is in milliseconds.
    // The checker searches this file with stand-ins for the socket and the dial, which it can clone.
    #[cfg_attr(test, derive(Clone, Debug))]
    pub machine Client(link: Link) {
        #[derive(Default)]
        states { Offline: (), Connecting(Dial): (), Online(TcpStream): (), Backoff: () }
        strict;
        default Offline;

        #[cfg_attr(test, derive(Clone, Debug))]
        enum ClientEvent;

        on Connect { Offline => Connecting(dial(link.server)), _ => {} }
        on HangUp { _ => Offline }

        on Greeted(socket: TcpStream) { Connecting => Online(socket), _ => {} }
        on Packet(bytes: &[u8]) { Online => { link.inbox.extend_from_slice(bytes) } _ => {} }
        on Lost { Connecting | Online => Backoff, _ => {} }

        on tick {
            Connecting after(10_000) => Backoff,
            Backoff after(100) => Connecting(dial(link.server)),
        }
    }
}
