//! Opens the window, and runs the level in it.

mod keyboard;
mod view;

use std::env;
use std::path::PathBuf;
use std::process::exit;
use std::time::UNIX_EPOCH;

use macroquad::Window;
use macroquad::prelude::{Conf, KeyCode, get_frame_time, get_time, is_key_pressed, next_frame};
use multistate_inspect::Inspector;
use multistate_level::clock::Clock;
use multistate_level::level::Level;
use multistate_level::watching::WatchedFile;
use multistate_level::{Game, art, settings};

use crate::view::View;

const USAGE: &str = "usage: multistate-level [--inspect] [--settings FILE]
  --inspect        serve the inspector on port 7878
  --settings FILE  watch this file, and not the level's own settings.toml";

/// In seconds.
const WATCH_INTERVAL: f64 = 0.2;

fn main() {
    let (mut inspects, mut path) = (false, PathBuf::from(settings::DEFAULT_PATH));
    let mut arguments = env::args_os().skip(1);
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--inspect") => inspects = true,
            Some("--settings") => match arguments.next() {
                Some(file) => path = file.into(),
                None => fail(&format!("--settings needs a file\n{USAGE}")),
            },
            Some("--help" | "-h") => return println!("{USAGE}"),
            _ => fail(&format!("unknown argument {}\n{USAGE}", argument.display())),
        }
    }

    let mut game = Game::new(Level::default());
    game.keeper.machine.seed(UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs()));
    let inspector = Inspector::new();
    let _server = inspects.then(|| {
        game.inspect(&inspector);
        inspector.serve(7878).unwrap_or_else(|error| fail(&error.to_string()))
    });
    let window = Conf {
        window_title: "multistate".to_owned(),
        window_width: view::SIZE.x as i32,
        window_height: view::SIZE.y as i32,
        sample_count: 4,
        ..Conf::default()
    };
    let files =
        [WatchedFile::new(art::DEFAULT_PATH, art::apply), WatchedFile::new(path, settings::apply)];
    Window::from_config(window, play(game, files, inspector));
}

async fn play(mut game: Game, mut files: [WatchedFile; 2], inspector: Inspector) {
    let mut clock = Clock::default();
    let mut view = View::default();
    let mut next_look = 0.0;

    while !is_key_pressed(KeyCode::Escape) {
        if get_time() >= next_look {
            next_look = get_time() + WATCH_INTERVAL;
            for file in &mut files {
                let Some(result) = file.poll(&mut game) else { continue };
                view.report(file.path(), &result);
                if let Err(error) = result {
                    eprintln!("{}: {error}", file.path().display());
                }
            }
        }
        for input in clock.advance(get_frame_time(), keyboard::read()) {
            let cues = game.step(input);
            view.step(&game, &cues);
            inspector.next_frame();
        }
        view.draw(&game, clock.blend());
        next_frame().await;
    }
}

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    exit(1)
}
