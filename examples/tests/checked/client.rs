//! The client's own machine, with stand-ins for what cannot be cloned.

#![allow(unreachable_pub, reason = "the machine is public, so its data and context must be")]

#[path = "../../src/client/machine.rs"]
mod machine;

use machine::{Client, ClientEvent, ClientStates};
use multistate_check::explore;

use crate::assert_sound;

#[derive(Clone, Debug)]
pub struct TcpStream;

#[derive(Clone, Debug)]
pub struct Dial;

#[derive(Clone, Debug, Default)]
pub struct Link {
    server: u16,
    inbox: Vec<u8>,
}

fn dial(_server: u16) -> Dial {
    Dial
}

#[test]
fn client() {
    use ClientEvent::{Connect, Greeted, HangUp, Lost, Packet};
    let mut link = Link::default();
    let client = Client::new(ClientStates::default(), &mut link);
    let explorer = explore(client, link)
        .events([Connect, HangUp, Greeted(TcpStream), Packet(b"hello"), Lost])
        .tick_step(10)
        .key(|client, _| format!("{client:?}"));
    assert_sound(explorer.run());
}
