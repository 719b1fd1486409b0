//! The client's own machine, with a real socket.

use std::net::Ipv4Addr;

use multistate_check::explore;
use multistate_examples::client::{Client, ClientEvent, ClientStates, Link};
use tokio::net::{TcpListener, TcpStream};

use crate::assert_sound;

#[tokio::test]
async fn client() {
    use ClientEvent::{Connect, Greeted, HangUp, Lost, Packet, Sent};
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    let server = listener.local_addr().unwrap();
    let socket = TcpStream::connect(server).await.unwrap();
    let mut link = Link { server, patience: 10_000, heartbeat: 15_000, inbox: Vec::new() };
    let explorer = explore(Client::new(ClientStates::default(), &mut link), link)
        .events([Connect, HangUp, Greeted(socket.into()), Packet(b"hello".to_vec()), Sent, Lost])
        .key(|_, _| ());
    assert_sound(explorer.run());
}
