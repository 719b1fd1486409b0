//! Requests written out by hand, since a client library would mend the bad ones.

use std::io::{Read, Write};
use std::net::TcpStream;

use multistate_inspect::Server;
use serde_json::Value;

/// The status and the body.
pub(crate) fn send(server: &Server, request: &str) -> (u16, String) {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    // A server may answer, and hang up, before it has read all of a request that it refuses.
    _ = stream.write_all(request.as_bytes());
    let mut answer = Vec::new();
    _ = stream.read_to_end(&mut answer);
    let answer = String::from_utf8(answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head[9..12].parse().unwrap(), body.to_owned())
}

pub(crate) fn request(server: &Server, line: &str, headers: &str, body: &str) -> (u16, String) {
    let host =
        if headers.contains("Host:") { "" } else { &format!("Host: {}\r\n", server.address()) };
    let rest = format!("Connection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    send(server, &format!("{line} HTTP/1.1\r\n{host}{headers}{rest}"))
}

pub(crate) fn get(server: &Server, path: &str) -> (u16, String) {
    request(server, &format!("GET {path}"), "", "")
}

pub(crate) fn json(server: &Server, path: &str) -> Value {
    let (status, body) = get(server, path);
    assert_eq!(status, 200, "{body}");
    serde_json::from_str(&body).unwrap()
}
