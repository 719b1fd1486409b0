//! Menus, a load that can fail, play, pause and game over.
//!
//! Each inner machine tells its host how it ended, and starts afresh when its host is entered. The
//! level exists only in the states that hold it.

pub mod level;
pub mod play;

use level::{Assets, BadRoom, Level};
use multistate::state_machine;
use play::{Ending, Play};

state_machine! {
    /// The screens. Whichever way one is left, its level goes with it.
    #[derive(Clone, Debug)]
    pub machine Game(assets: Assets) {
        #[derive(Default)]
        states {
            Menu: (),
            Options: () runs(pages: Pages),
            Loading(Level): () runs(loader: Loader with Loading),
            LoadFailed(BadRoom): (),
            InGame(Level): () runs(play: Play with InGame),
            GameOver: (),
        }
        events Key;
        strict;
        default Menu;

        on Start { Menu | LoadFailed | GameOver => Loading(Level::new(assets)), _ => {} }
        on Open { Menu => Options, Options => pass(pages), _ => {} }
        on Back { Options => pass(pages) else Menu, _ => {} }
        on Quit { _ => Menu }
        on _ { InGame => pass(play), _ => {} }

        on loader.done(result: Result<(), BadRoom>) {
            _ if let Err(room) = result => LoadFailed(room),
            Loading(level) => InGame(level),
        }
        on play.done(ending: Ending) { _ if ending == Ending::Fell => GameOver, _ => Menu }
    }
}

state_machine! {
    /// The pages of the options. The first has no use for `Back`, which leaves that to the game.
    #[derive(Clone, Debug)]
    pub machine Pages(assets: Assets) {
        #[derive(Default)]
        states { List: (), Difficulty: () }
        events Key;
        strict;
        default List;

        on Open { List => Difficulty, Difficulty => { assets.is_hard ^= true } }
        on Back { Difficulty => List, List => {} }
        on _ { _ => {} }
    }
}

state_machine! {
    /// Reads one room in each frame, until it has them all or meets one that it cannot read.
    #[derive(Clone, Debug)]
    pub machine Loader(level: Level) -> Result<(), BadRoom> {
        #[derive(Default)]
        states { Reading: () }
        strict;
        default Reading;

        on tick {
            Reading if level.is_loaded() => done(Ok(())),
            Reading if let Some(room) = level.unreadable_room() => done(Err(room)),
            Reading => { level.load_a_room() }
        }
    }
}

/// What the player can press.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    /// Starts a level: from the menu, after a failed load, or after a game over.
    Start,
    /// Goes one menu deeper, or changes the option that is shown.
    Open,
    /// Goes one menu back.
    Back,
    /// Goes back to the menu from anywhere.
    Quit,
    /// Pauses, or goes on.
    Pause,
    /// Leaps.
    Jump,
}
