//! A boss fight with no window, to watch in the inspector.
//!
//! `cargo run --example inspect` serves it. A number picks the port, and a name that ends in `.html`
//! saves the first minute there instead.

mod arena;
mod fight;
mod knight;
mod ogre;

use std::process::ExitCode;
use std::time::Duration;
use std::{env, io, thread};

use multistate_inspect::Inspector;

use crate::fight::Fight;

fn main() -> ExitCode {
    let argument = env::args().nth(1).unwrap_or_else(|| "7878".to_owned());
    let result = match argument.parse() {
        Ok(port) => serve(port),
        Err(_) if argument.ends_with(".html") => save(&argument),
        Err(_) => Err(io::Error::other("usage: inspect [PORT | FILE.html]")),
    };
    result
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn serve(port: u16) -> io::Result<()> {
    let inspector = Inspector::new();
    let _server = inspector.serve(port)?;
    let mut fight = Fight::new(&inspector);
    loop {
        fight.step();
        inspector.next_frame();
        thread::sleep(Duration::from_secs(1) / 60);
    }
}

fn save(path: &str) -> io::Result<()> {
    let inspector = Inspector::new();
    let mut fight = Fight::new(&inspector);
    for _ in 0..3600 {
        fight.step();
        inspector.next_frame();
    }
    inspector.save(path)
}
