//! The work of each state that has some.

use std::future::pending;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::pin::Pin;

use tokio::io::{AsyncReadExt, Interest};
use tokio::net::TcpStream;

use super::machine::{Client, ClientEvent, ClientStateId, Link, Socket};

pub(super) type Work = Pin<Box<dyn Future<Output = ClientEvent> + Send>>;

pub(super) fn of_state(client: &Client, link: &Link) -> Work {
    if let Some(socket) = client.online_data() {
        or_lost(receive(socket.clone()))
    } else if let Some(socket) = client.beating_data() {
        or_lost(beat(socket.clone()))
    } else if client.current() == ClientStateId::Connecting {
        or_lost(dial(link.server))
    } else {
        Box::pin(pending())
    }
}

/// A failure is an event like any other.
fn or_lost(work: impl Future<Output = io::Result<ClientEvent>> + Send + 'static) -> Work {
    Box::pin(async { work.await.unwrap_or(ClientEvent::Lost) })
}

/// Connects, and waits for the one byte with which the server greets.
async fn dial(server: SocketAddr) -> io::Result<ClientEvent> {
    let mut socket = TcpStream::connect(server).await?;
    socket.read_u8().await?;
    Ok(ClientEvent::Greeted(socket.into()))
}

async fn receive(socket: Socket) -> io::Result<ClientEvent> {
    let mut bytes = vec![0; 1500];
    let length = socket.async_io(Interest::READABLE, || socket.try_read(&mut bytes)).await?;
    bytes.truncate(length);
    if length == 0 { Err(ErrorKind::UnexpectedEof.into()) } else { Ok(ClientEvent::Packet(bytes)) }
}

async fn beat(socket: Socket) -> io::Result<ClientEvent> {
    socket.async_io(Interest::WRITABLE, || socket.try_write(b".")).await?;
    Ok(ClientEvent::Sent)
}
