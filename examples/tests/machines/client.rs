//! The client against a server of the test's own, on loopback.

use std::future::poll_fn;
use std::net::Ipv4Addr;
use std::pin::pin;
use std::time::Duration;

use multistate_examples::client::ClientStateId::{Backoff, Beating, Connecting, Offline, Online};
use multistate_examples::client::{ClientEvent, ClientStateId, Connection, Link};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{sleep, timeout};

const NEVER: u32 = 3_600_000;

/// Turns a hang into a failure.
async fn soon<T>(future: impl Future<Output = T>) -> T {
    timeout(Duration::from_secs(30), future).await.unwrap()
}

struct Loopback {
    server: TcpListener,
    connection: Connection,
    orders: UnboundedSender<ClientEvent>,
}

impl Loopback {
    async fn connecting() -> Self {
        let server = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let link = Link {
            server: server.local_addr().unwrap(),
            patience: NEVER,
            heartbeat: NEVER,
            inbox: Vec::new(),
        };
        let (connection, orders) = Connection::new(link);
        orders.send(ClientEvent::Connect).unwrap();
        let mut net = Self { server, connection, orders };
        assert_eq!(net.next_change().await, Connecting);
        net
    }

    /// The server's end of the connect that is under way.
    async fn accept(&mut self) -> TcpStream {
        tokio::select! {
            accepted = self.server.accept() => accepted.unwrap().0,
            state = self.connection.next_change() => panic!("{state:?} before a greeting"),
        }
    }

    async fn greet(&mut self) -> TcpStream {
        let mut peer = self.accept().await;
        peer.write_all(b"+").await.unwrap();
        assert_eq!(self.next_change().await, Online);
        peer
    }

    async fn next_change(&mut self) -> ClientStateId {
        soon(self.connection.next_change()).await.unwrap()
    }
}

async fn assert_closed(mut peer: TcpStream) {
    assert_eq!(soon(peer.read(&mut [0])).await.unwrap(), 0);
}

#[tokio::test]
async fn hanging_up_cancels_a_pending_connect() {
    let mut net = Loopback::connecting().await;
    let peer = net.accept().await;
    net.orders.send(ClientEvent::HangUp).unwrap();
    assert_eq!(net.next_change().await, Offline);
    assert_closed(peer).await;
}

#[tokio::test]
async fn a_timeout_cancels_it_too() {
    let mut net = Loopback::connecting().await;
    let peer = net.accept().await;
    net.connection.link.patience = 20;
    assert_eq!(net.next_change().await, Backoff);
    assert_closed(peer).await;
}

#[tokio::test]
async fn the_socket_is_owned_only_while_online() {
    let mut net = Loopback::connecting().await;
    assert!(net.connection.client().online_data().is_none());
    let peer = net.greet().await;
    let address = net.connection.client().online_data().unwrap().local_addr().unwrap();
    assert_eq!(address, peer.peer_addr().unwrap());

    net.orders.send(ClientEvent::HangUp).unwrap();
    assert_eq!(net.next_change().await, Offline);
    assert_closed(peer).await;
}

#[tokio::test]
async fn packets_are_read_and_a_lost_connection_is_made_again() {
    let mut net = Loopback::connecting().await;
    let messages = [b"hello".to_vec(), vec![7; 4000]];
    for message in &messages {
        net.greet().await.write_all(message).await.unwrap();
        assert_eq!([net.next_change().await, net.next_change().await], [Backoff, Connecting]);
    }
    assert_eq!(net.connection.link.inbox, messages.concat());
}

#[tokio::test]
async fn an_idle_connection_wakes_only_for_its_heartbeat() {
    let mut net = Loopback::connecting().await;
    let mut peer = net.greet().await;
    net.connection.link.heartbeat = 300;
    let mut polls = 0;
    {
        let mut next = pin!(net.connection.next_change());
        let counted = poll_fn(|task| {
            polls += 1;
            next.as_mut().poll(task)
        });
        assert_eq!(soon(counted).await, Some(Beating));
    }
    assert!(
        polls <= 2,
        "it was polled {polls} times: once to begin, and once at the deadline, is enough"
    );
    assert_eq!(net.next_change().await, Online);
    assert_eq!(soon(peer.read_u8()).await.unwrap(), b'.');
}

/// The server ignores the first call, is slow to greet the second, and answers its first heartbeat.
async fn story(cancelled_every: Duration) -> (Vec<ClientStateId>, Vec<u8>, u8) {
    let Loopback { server, mut connection, orders: _orders } = Loopback::connecting().await;
    (connection.link.patience, connection.link.heartbeat) = (1_000, 500);
    let server = tokio::spawn(async move {
        assert_closed(server.accept().await.unwrap().0).await;
        let (mut peer, _) = server.accept().await.unwrap();
        sleep(Duration::from_millis(30)).await;
        peer.write_all(b"+").await.unwrap();
        let beat = peer.read_u8().await.unwrap();
        peer.write_all(b"hello").await.unwrap();
        beat
    });
    let mut states = Vec::new();
    while states.len() < 6 {
        states.extend(timeout(cancelled_every, connection.next_change()).await.ok().flatten());
    }
    (states, connection.link.inbox, server.await.unwrap())
}

#[tokio::test]
async fn the_story_is_the_same_however_often_it_is_cancelled() {
    let stories =
        [0, 1, 5, 40, 60_000].map(|time| tokio::spawn(story(Duration::from_millis(time))));
    for story in stories {
        let expected =
            (vec![Backoff, Connecting, Online, Beating, Online, Backoff], b"hello".to_vec(), b'.');
        assert_eq!(soon(story).await.unwrap(), expected);
    }
}
