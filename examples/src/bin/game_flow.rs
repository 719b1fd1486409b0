//! A load that is cancelled, and then a level that is paused in mid-leap and won. After that, the
//! hard mode: a load that fails and is tried again, a fall, and a new game.

use multistate_examples::game_flow::level::Assets;
use multistate_examples::game_flow::{Game, GameStateId, GameStates, Key};

fn key(frame: u32) -> Option<Key> {
    match frame {
        0 | 2 | 23 | 25 | 34 => Some(Key::Start),
        1 => Some(Key::Quit),
        6 => Some(Key::Jump),
        7 | 9 => Some(Key::Pause),
        18..=20 => Some(Key::Open),
        21 | 22 => Some(Key::Back),
        _ => None,
    }
}

fn main() {
    let mut assets = Assets::default();
    let mut game = Game::new(GameStates::default(), &mut assets);
    for frame in 0..38 {
        assets.is_scratched = frame == 23;
        if let Some(key) = key(frame) {
            game.handle(key, &mut assets);
        }
        game.tick(&mut assets);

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
