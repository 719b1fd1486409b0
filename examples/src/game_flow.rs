//! Menu, loading, play and pause. The level exists only in the states that hold it.

use std::rc::Rc;

use multistate::{CharacterState, state_machine};

state_machine! {
    /// The screens. Whichever way one is left, its level goes with it.
    #[derive(Clone, Debug)]
    pub machine Game(assets: Assets) {
        #[derive(Default)]
        states { Menu: (), Loading(Level): (), InGame(Level): () runs(play: Play with InGame) }
        events Key;
        strict;
        default Menu;

        on Start { Menu => Loading(Level::new(assets)), _ => {} }
        on Quit { _ => Menu }
        on _ { InGame => pass(play), _ => {} }
        on tick {
            Loading(level) if level.is_loaded() => InGame(level),
            Loading(level) => { level.load_a_room() }
        }
    }
}

state_machine! {
    /// One attempt at a level. When it is done, the game goes back to its menu.
    #[derive(Clone, Debug)]
    pub machine Play(level: Level) {
        #[derive(Default)]
        states { Playing: () runs(pause runner: Runner), Paused: () }
        events Key;
        strict;
        default Playing;

        on Pause { Playing => Paused, Paused => Playing }
        on _ { Playing => pass(runner), Paused => {} }
        on tick { Playing if level.is_won() => done }
    }
}

state_machine! {
    /// The character. It has no idea that it can be paused, even in mid-air.
    #[derive(Clone, Debug)]
    pub machine Runner(level: Level) {
        #[derive(Default)]
        states { Run: Moving = Moving(1), Leap: Moving = Moving(2) lasts(3) cooldown(4) }
        events Key;
        timed by updates;
        strict;
        default Run;

        on Jump { _ => Leap }
        on _ { _ => {} }
    }
}

/// What the player can press.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    /// Starts a level from the menu.
    Start,
    /// Goes back to the menu from anywhere.
    Quit,
    /// Pauses, or goes on.
    Pause,
    /// Leaps.
    Jump,
}

/// What outlives every level.
#[derive(Clone, Debug, Default)]
pub struct Assets {
    tiles: Rc<Vec<u8>>,
}

impl Assets {
    /// How many levels exist, going by who shares the tiles.
    pub fn levels_in_memory(&self) -> usize {
        Rc::strong_count(&self.tiles) - 1
    }
}

/// A row of rooms to run through.
#[derive(Clone, Debug)]
pub struct Level {
    _tiles: Rc<Vec<u8>>,
    rooms: u32,
    /// How far the runner has come.
    pub progress: u32,
}

impl Level {
    const ROOMS: u32 = 3;
    const LENGTH: u32 = 12;

    fn new(assets: &Assets) -> Self {
        Self { _tiles: Rc::clone(&assets.tiles), rooms: 0, progress: 0 }
    }

    fn load_a_room(&mut self) {
        self.rooms += 1;
    }

    fn is_loaded(&self) -> bool {
        self.rooms == Self::ROOMS
    }

    fn is_won(&self) -> bool {
        self.progress >= Self::LENGTH
    }
}

/// Moves this far in each frame.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Level, update)]
pub struct Moving(u32);

impl Moving {
    fn update(&mut self, level: &mut Level) {
        level.progress += self.0;
    }
}
