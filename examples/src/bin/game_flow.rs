//! A load that is cancelled, and then a level that is paused in mid-leap and won. After that, the
//! hard mode: a load that fails and is tried again, a fall, and a new game.

use multistate_examples::game_flow::level::Assets;
use multistate_examples::game_flow::{App, GameStateId, Signal};

fn key(frame: u32) -> Option<Signal> {
    match frame {
        0 | 2 | 23 | 25 | 34 => Some(Signal::Start),
        1 => Some(Signal::Quit),
        6 => Some(Signal::Jump),
        7 | 9 => Some(Signal::Pause),
        18..=20 => Some(Signal::Open),
        21 | 22 => Some(Signal::Back),
        _ => None,
    }
}

fn main() {
    let mut app = App::new(Assets::default());
    for frame in 0..38 {
        app.assets.is_scratched = frame == 23;
        if let Some(key) = key(frame) {
            app.press(key);
        }
        app.frame();

        let (game, assets) = (app.game(), &app.assets);
        print!("{frame:2} levels: {}  {}", assets.levels_in_memory(), game.current());
        if let Some(level) = game.in_game_data() {
            let play = &game.states().play;
            print!("/{}/{} at {}", play.current(), play.states().runner.current(), level.progress);
        } else if let Some(room) = game.load_failed_data() {
            print!(" at room {}", room.0);
        } else if game.current() == GameStateId::Options {
            print!("/{}, hard: {}", game.states().pages.current(), assets.is_hard);
        }
        println!();
    }
}
