//! The live page's server, on a thread of its own.

mod gate;
mod routes;

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::{io, thread};

use tokio::sync::oneshot;

use crate::Inspector;

/// The server from [`Inspector::serve`]. Dropping it closes the port and every connection.
#[derive(Debug)]
#[must_use = "the server stops when this is dropped: keep it in a variable"]
pub struct Server {
    address: SocketAddr,
    running: Option<(oneshot::Sender<()>, thread::JoinHandle<()>)>,
}

impl Server {
    pub(crate) fn start(inspector: Inspector, port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            let message = format!(
                "the inspector cannot listen on 127.0.0.1:{port}: {error}. \
                 Choose another port, or 0 for any that is free"
            );
            io::Error::new(error.kind(), message)
        })?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;

        let (started, has_started) = std::sync::mpsc::channel();
        let (stop, stopped) = oneshot::channel();
        // The runtime lives and dies on that thread, since the caller may be inside one of its own.
        let thread =
            thread::Builder::new().name("multistate-inspect".to_owned()).spawn(move || {
                let serve = || {
                    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(
                        async {
                            let listener = tokio::net::TcpListener::from_std(listener)?;
                            tokio::spawn(
                                axum::serve(listener, routes::all(inspector)).into_future(),
                            );
                            _ = started.send(Ok(()));
                            _ = stopped.await;
                            Ok(())
                        },
                    )
                };
                if let Err(error) = serve() {
                    _ = started.send(io::Result::Err(error));
                }
            })?;
        has_started.recv().map_err(io::Error::other)??;
        eprintln!("multistate inspector: http://{address}/");
        Ok(Self { address, running: Some((stop, thread)) })
    }

    /// Where it listens.
    #[must_use]
    pub const fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }
}
