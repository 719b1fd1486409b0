//! Opens the window, and runs the level in it. `--inspect` also serves the inspector.

mod keyboard;
mod view;

use macroquad::prelude::{Conf, KeyCode, get_frame_time, is_key_pressed, next_frame};
use multistate_inspect::Inspector;
use multistate_level::Game;
use multistate_level::clock::Clock;
use multistate_level::level::Level;

use crate::view::View;

fn window() -> Conf {
    Conf {
        window_title: "multistate".to_owned(),
        window_width: view::SIZE.x as i32,
        window_height: view::SIZE.y as i32,
        sample_count: 4,
        ..Conf::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    let mut game = Game::new(Level::default());
    let mut clock = Clock::default();
    let mut view = View::default();

    let inspector = Inspector::new();
    let _server = std::env::args().any(|argument| argument == "--inspect").then(|| {
        game.inspect(&inspector);
        inspector.serve(7878).unwrap_or_else(|error| {
            eprintln!("{error}");
            std::process::exit(1)
        })
    });

    while !is_key_pressed(KeyCode::Escape) {
        for input in clock.advance(get_frame_time(), keyboard::read()) {
            let cues = game.step(input);
            view.step(&game, &cues);
            inspector.next_frame();
        }
        view.draw(&game, clock.blend());
        next_frame().await;
    }
}
