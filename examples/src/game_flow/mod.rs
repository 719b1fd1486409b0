//! Menus, a load that can fail, play, pause and game over.
//!
//! Each inner machine tells its host how it ended, and starts afresh when its host is entered. The
//! level exists only in the job that loads it, and in the state that holds it.

mod app;
pub mod level;
pub mod play;

pub use app::App;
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
            Loading: (),
            LoadFailed(BadRoom): (),
            InGame(Level): () runs(play: Play with InGame),
            GameOver: (),
        }
        events Signal;
        strict;
        default Menu;

        on Start { Menu | LoadFailed | GameOver => Loading, _ => {} }
        on Open { Menu => Options, Options => pass(pages), _ => {} }
        on Back { Options => pass(pages) else Menu, _ => {} }
        on Loaded(level: Level) { Loading => InGame(level), _ => {} }
        on Unreadable(room: BadRoom) { Loading => LoadFailed(room), _ => {} }
        on Quit { _ => Menu }
        on _ { InGame => pass(play), _ => {} }

        on play.done(ending: Ending) { _ if ending == Ending::Fell => GameOver, _ => Menu }
    }
}

state_machine! {
    /// The pages of the options. The first has no use for `Back`, which leaves that to the game.
    #[derive(Clone, Debug)]
    pub machine Pages(assets: Assets) {
        #[derive(Default)]
        states { List: (), Difficulty: () }
        events Signal;
        strict;
        default List;

        on Open { List => Difficulty, Difficulty => { assets.is_hard ^= true } }
        on Back { Difficulty => List, List => {} }
        on _ { _ => {} }
    }
}

/// What the player can press, and how a load can end.
#[derive(Clone, Debug)]
pub enum Signal {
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
    /// The load has read every room.
    Loaded(Level),
    /// The load has failed.
    Unreadable(BadRoom),
}
