use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpStream};

use multistate_inspect::Inspector;
use serde_json::Value;

use crate::hero::{Hero, hero, play};
use crate::http::{get, json, request, send};
use crate::reader::{calls, part};

#[test]
fn it_listens_on_loopback_until_it_is_dropped() {
    let server = Inspector::new().serve(0).unwrap();
    let address = server.address();
    assert_eq!(address.ip(), Ipv4Addr::LOCALHOST);
    assert!(get(&server, "/").1.starts_with("<!doctype html>"));

    let mut idle = TcpStream::connect(address).unwrap();
    drop(server);
    assert!(matches!(std::io::Read::read(&mut idle, &mut [0]), Ok(0) | Err(_)));
    assert_eq!(Inspector::new().serve(address.port()).unwrap().address(), address);
}

#[test]
fn a_taken_port_is_a_clear_error() {
    let server = Inspector::new().serve(0).unwrap();
    let error = Inspector::new().serve(server.address().port()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::AddrInUse);
    let text = error.to_string();
    assert!(
        text.contains(&server.address().to_string()) && text.contains("another port"),
        "{text}"
    );
}

#[test]
fn another_site_or_host_name_gets_nothing() {
    let server = Inspector::new().serve(0).unwrap();
    let port = server.address().port();
    let own = format!("Origin: http://127.0.0.1:{port}");
    let named = format!("Host: localhost:{port}");
    for (header, expected) in [
        (&*own, 200),
        (&named, 200),
        ("Sec-Fetch-Site: same-origin", 200),
        ("Sec-Fetch-Site: none", 200),
        ("Host: game.invalid", 403),
        ("Host: localhost.game.invalid", 403),
        ("Host: ", 403),
        ("Origin: http://game.invalid", 403),
        ("Origin: http://127.0.0.1:1", 403),
        ("Origin: null", 403),
        ("Sec-Fetch-Site: cross-site", 403),
        ("Sec-Fetch-Site: same-site", 403),
    ] {
        for path in ["/", "/recording.html", "/api/overview"] {
            let (status, _) =
                request(&server, &format!("GET {path}"), &format!("{header}\r\n"), "");
            assert_eq!(status, expected, "{path} with {header}");
        }
    }
    assert_eq!(send(&server, "GET / HTTP/1.0\r\n\r\n").0, 403);
}

#[test]
fn a_malformed_request_is_refused_and_the_next_is_served() {
    let inspector = Inspector::new();
    let (server, _recorder) = (inspector.serve(0).unwrap(), inspector.recorder::<Hero>("Hero"));
    assert_eq!(send(&server, "hello\r\n\r\n").0, 400);
    for (path, status) in [
        ("/api/characters/0/calls", 400),
        ("/api/characters/0/calls?from=-1", 400),
        ("/api/characters/first/chart", 400),
        ("/api/characters/1/chart", 404),
        ("/Cargo.toml", 404),
        ("/api/characters/0/calls?from=18446744073709551615", 200),
    ] {
        assert_eq!(get(&server, path).0, status, "{path}");
    }
}

#[test]
fn the_limit_is_for_the_whole_request() {
    let server = Inspector::new().serve(0).unwrap();
    for (query, header, body, status) in
        [(20, 20, 20, 200), (0, 65, 0, 431), (0, 200, 0, 431), (33, 33, 0, 431), (0, 33, 33, 413)]
    {
        let [query, header, body] = [query, header, body].map(|size| "a".repeat(size * 1024));
        let (line, header) =
            (format!("GET /api/overview?{query}"), format!("Padding: {header}\r\n"));
        assert_eq!(request(&server, &line, &header, &body).0, status);
    }
}

#[test]
fn a_long_history_comes_in_parts_that_join_up() {
    let inspector = Inspector::new();
    let server = inspector.serve(0).unwrap();
    let (mut recorder, (mut hero, mut world)) = (inspector.recorder("Hero"), hero());
    let (mut lines, mut answers) = (Vec::<Value>::new(), 0);
    for frames in [0..3, 3..3, 3..8000, 8000..8001] {
        frames.for_each(|frame| play(frame, &mut recorder, &mut hero, &mut world));
        loop {
            let answer = json(&server, &format!("/api/characters/0/calls?from={}", lines.len()));
            assert_eq!(answer["from"], lines.len());
            lines.extend_from_slice(answer["lines"].as_array().unwrap());
            answers += 1;
            if answer["more"] == false {
                break;
            }
        }
    }
    assert!(answers > 4);
    assert!(part(&inspector.html(), "characters/0/calls")["lines"] == Value::from(lines));
}

#[test]
fn a_browser_that_stops_reading_holds_up_neither_the_game_nor_another_browser() {
    let inspector = Inspector::new();
    let server = inspector.serve(0).unwrap();
    let (mut recorder, (mut hero, mut world)) = (inspector.recorder("Hero"), hero());

    // Far more answers than a socket can hold, and then half a request.
    let mut stalled = TcpStream::connect(server.address()).unwrap();
    let ask = "GET /recording.html HTTP/1.1\r\nHost: localhost\r\n\r\n";
    stalled.write_all(ask.repeat(100).as_bytes()).unwrap();
    stalled.peek(&mut [0]).unwrap();
    let mut silent = TcpStream::connect(server.address()).unwrap();
    silent.write_all(b"GET / HT").unwrap();

    (0..40).for_each(|frame| play(frame, &mut recorder, &mut hero, &mut world));
    let answer = json(&server, "/api/characters/0/calls?from=0");
    assert_eq!((answer["lines"].as_array().unwrap().len(), calls(&inspector, 0).len()), (46, 46));
}
