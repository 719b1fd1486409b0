//! UDP for ggrs. Its own socket listens on every interface, and cannot say which port it got.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};

use ggrs::{Message, NonBlockingSocket};

pub struct LoopbackSocket(UdpSocket);

impl LoopbackSocket {
    /// Binds to a port that the system picks.
    pub fn bind() -> io::Result<Self> {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?;
        socket.set_nonblocking(true)?;
        Ok(Self(socket))
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

impl NonBlockingSocket<SocketAddr> for LoopbackSocket {
    fn send_to(&mut self, message: &Message, address: &SocketAddr) {
        let packet = postcard::to_stdvec(message).expect("a message has only plain data");
        // A failed send is a lost packet, and ggrs repeats those.
        let _ = self.0.send_to(&packet, address);
    }

    fn receive_all_messages(&mut self) -> Vec<(SocketAddr, Message)> {
        let mut messages = Vec::new();
        let mut buffer = [0; 4096];
        while let Ok((length, sender)) = self.0.recv_from(&mut buffer) {
            if let Ok(message) = postcard::from_bytes(&buffer[..length]) {
                messages.push((sender, message));
            }
        }
        messages
    }
}
