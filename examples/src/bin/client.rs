//! A tokio client, and on loopback a server that is silent at first, and then answers a heartbeat.

use std::error::Error;
use std::net::Ipv4Addr;

use multistate_examples::client::{ClientEvent, Connection, Link};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;

async fn serve(server: TcpListener) -> std::io::Result<()> {
    server.accept().await?.0.read_to_end(&mut Vec::new()).await?;
    let (mut caller, _) = server.accept().await?;
    caller.write_all(b"+").await?;
    caller.read_u8().await?;
    caller.write_all(b"hello").await
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let server = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let link =
        Link { server: server.local_addr()?, patience: 1_000, heartbeat: 500, inbox: Vec::new() };
    let (mut connection, orders) = Connection::new(link);
    let server = tokio::spawn(serve(server));

    orders.send(ClientEvent::Connect)?;
    while connection.link.inbox.is_empty()
        && let Some(state) = connection.next_change().await
    {
        println!("{state}");
    }
    println!("inbox: {}", connection.link.inbox.escape_ascii());
    Ok(server.await??)
}
