//! A tokio client, and on loopback a server that is silent at first and then says hello.

use std::io;
use std::net::Ipv4Addr;

use multistate_examples::client::{Client, ClientEvent, ClientStates, Link};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpListener;

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let server = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let mut link = Link { server: server.local_addr()?, inbox: Vec::new() };
    let mut client = Client::new(ClientStates::default(), &mut link);

    client.handle(ClientEvent::Connect, &mut link);
    let (mut ignored, _) = tokio::select! {
        accepted = server.accept() => accepted?,
        state = client.next_change(&mut link) => return Err(io::Error::other(state.name())),
    };
    println!("client: {}, and the server does not greet", client.current());
    client.handle(ClientEvent::HangUp, &mut link);
    println!("client: {}", client.current());
    ignored.read_to_end(&mut Vec::new()).await?;
    println!("server: the caller has gone");

    let greeter = tokio::spawn(async move { server.accept().await?.0.write_all(b"+hello").await });
    client.handle(ClientEvent::Connect, &mut link);
    for _ in 0..2 {
        println!("client: {}", client.next_change(&mut link).await);
    }
    println!("inbox: {}", link.inbox.escape_ascii());
    greeter.await?
}
