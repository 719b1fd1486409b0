//! The client against a server of the test's own, on loopback.

use std::net::Ipv4Addr;
use std::time::Duration;

use multistate_examples::client::ClientStateId::{Backoff, Connecting, Offline, Online};
use multistate_examples::client::{Client, ClientEvent, ClientStateId, ClientStates, Link};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;

/// Turns a hang into a failure.
async fn soon<T>(future: impl Future<Output = T>) -> T {
    timeout(Duration::from_secs(30), future).await.unwrap()
}

struct Loopback {
    server: TcpListener,
    client: Client,
    link: Link,
}

impl Loopback {
    async fn connecting() -> Self {
        let server = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let mut link = Link { server: server.local_addr().unwrap(), inbox: Vec::new() };
        let mut client = Client::new(ClientStates::default(), &mut link);
        client.handle(ClientEvent::Connect, &mut link);
        Self { server, client, link }
    }

    /// The server's end of the connect that is under way.
    async fn accept(&mut self) -> TcpStream {
        tokio::select! {
            accepted = self.server.accept() => accepted.unwrap().0,
            state = self.client.next_change(&mut self.link) => panic!("{state} before a greeting"),
        }
    }

    async fn greet(&mut self) -> TcpStream {
        let mut peer = self.accept().await;
        peer.write_all(b"+").await.unwrap();
        assert_eq!(self.next_change().await, Online);
        peer
    }

    async fn next_change(&mut self) -> ClientStateId {
        soon(self.client.next_change(&mut self.link)).await
    }
}

async fn assert_closed(mut peer: TcpStream) {
    assert_eq!(soon(peer.read(&mut [0])).await.unwrap(), 0);
}

#[tokio::test]
async fn hanging_up_cancels_a_pending_connect() {
    let mut net = Loopback::connecting().await;
    let peer = net.accept().await;
    net.client.handle(ClientEvent::HangUp, &mut net.link);
    assert_closed(peer).await;
    assert_eq!(net.client.current(), Offline);
}

#[tokio::test]
async fn a_timeout_cancels_it_too() {
    let mut net = Loopback::connecting().await;
    let peer = net.accept().await;
    net.client.tick_by(10_000, &mut net.link);
    assert_closed(peer).await;
    assert_eq!(net.client.current(), Backoff);
}

#[tokio::test]
async fn the_socket_is_owned_only_while_online() {
    let mut net = Loopback::connecting().await;
    assert!(net.client.online_data().is_none());
    let peer = net.greet().await;
    assert_eq!(net.client.online_data().unwrap().local_addr().unwrap(), peer.peer_addr().unwrap());

    net.client.handle(ClientEvent::HangUp, &mut net.link);
    assert_closed(peer).await;
    assert!(net.client.online_data().is_none());
}

#[tokio::test]
async fn packets_are_read_and_a_lost_connection_is_made_again() {
    let mut net = Loopback::connecting().await;
    let messages = [b"hello".to_vec(), vec![7; 4000]];
    for message in &messages {
        net.greet().await.write_all(message).await.unwrap();
        assert_eq!([net.next_change().await, net.next_change().await], [Backoff, Connecting]);
    }
    assert_eq!(net.link.inbox, messages.concat());
}
