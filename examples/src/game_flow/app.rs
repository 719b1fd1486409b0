//! Runs the game's flow frame by frame, with no executor.

use std::future::pending;
use std::pin::Pin;
use std::task::Poll;

use multistate_async::{Driver, Frames, Job};

use super::level::{Assets, Level};
use super::{Game, GameStateId, GameStates, Signal};

type Work = Pin<Box<dyn Future<Output = Signal>>>;

/// The machine, and the job of its screen.
pub struct App {
    /// The machine's context.
    pub assets: Assets,
    driver: Driver<Game, Frames>,
    job: Job<Work>,
}

impl App {
    /// Opens at the menu.
    pub fn new(mut assets: Assets) -> Self {
        let driver = Driver::new(Game::new(GameStates::default(), &mut assets), Frames::default());
        Self { job: job(&driver, &assets), driver, assets }
    }

    /// The machine.
    pub fn game(&self) -> &Game {
        self.driver.machine()
    }

    /// Hands over a key at once.
    pub fn press(&mut self, key: Signal) {
        let mut key = Some(key);
        self.poll(0, || key.take());
    }

    /// Ticks, and gives any load its turn.
    pub fn frame(&mut self) {
        self.poll(1, || None);
    }

    fn poll(&mut self, step: u32, mut keys: impl FnMut() -> Option<Signal>) {
        let keys = |_: &mut std::task::Context<'_>| {
            keys().map_or(Poll::Pending, |key| Poll::Ready(Some(key)))
        };
        if self.driver.poll(step, Pin::new(&mut self.job), keys, &mut self.assets).is_some() {
            self.job = job(&self.driver, &self.assets);
        }
    }
}

fn job(driver: &Driver<Game, Frames>, assets: &Assets) -> Job<Work> {
    if driver.machine().current() != GameStateId::Loading {
        return driver.job(Box::pin(pending()));
    }
    let load = Level::new(assets).load();
    driver.job(Box::pin(async { load.await.map_or_else(Signal::Unreadable, Signal::Loaded) }))
}
