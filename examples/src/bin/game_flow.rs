//! A load that is cancelled, and then a level that is paused in mid-leap and won.

use multistate_examples::game_flow::{Assets, Game, GameStates, Key};

fn key(frame: u32) -> Option<Key> {
    match frame {
        0 | 2 => Some(Key::Start),
        1 => Some(Key::Quit),
        6 => Some(Key::Jump),
        7 | 9 => Some(Key::Pause),
        _ => None,
    }
}

fn main() {
    let mut assets = Assets::default();
    let mut game = Game::new(GameStates::default(), &mut assets);
    for frame in 0..18 {
        if let Some(key) = key(frame) {
            game.handle(key, &mut assets);
        }
        game.tick(&mut assets);

        print!("{frame:2} levels: {}  {}", assets.levels_in_memory(), game.current());
        if let Some(level) = game.in_game_data() {
            let play = &game.states().play;
            print!("/{}/{} at {}", play.current(), play.states().runner.current(), level.progress);
        }
        println!();
    }
}
