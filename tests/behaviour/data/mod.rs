//! Leaves that hold data.

mod drops;
mod entering;
mod panics;

use std::rc::Rc;

use multistate::{CharacterState, state_machine};

use crate::support::World;

/// Notes its drop in the same log as the hooks.
struct Level {
    name: &'static str,
    world: Rc<World>,
}

impl Level {
    fn new(name: &'static str, world: &Rc<World>) -> Self {
        world.note(&format!("make({name})"));
        Self { name, world: Rc::clone(world) }
    }
}

impl Drop for Level {
    fn drop(&mut self) {
        self.world.note(&format!("drop({})", self.name));
    }
}

#[derive(CharacterState, Default)]
#[state(context = Rc<World>, can_enter, can_exit, on_enter, on_exit)]
struct Hooks;

impl Hooks {
    fn can_enter(&self, world: &Rc<World>) -> bool {
        world.ask("can_enter")
    }

    fn can_exit(&self, world: &Rc<World>) -> bool {
        world.ask("can_exit")
    }

    fn on_enter(&mut self, world: &mut Rc<World>) {
        world.note("on_enter");
    }

    fn on_exit(&mut self, world: &mut Rc<World>) {
        world.note("on_exit");
    }
}

state_machine! {
    machine Game(world: Rc<World>) {
        #[derive(Default)]
        states { Demo: Hooks, Menu: (), Playing(Level): Hooks, Paused(Level): Hooks }
        auto multi Front = [Demo, Menu];
        default Front;

        on Load(name: &'static str) { _ => Playing(Level::new(name, world)) }
        on Reload(name: &'static str) { _ => reset Playing(Level::new(name, world)) }
        on Give(level: Level) { _ => Paused(level) }
        on Toggle {
            Playing(level) if world.ask(level.name) => Paused({ world.note("move"); level }),
            Paused(level) => Playing(level),
            _ => {}
        }
        on Rename(name: &'static str) {
            Playing(level) | Paused(level) => { world.note("rename"); level.name = name }
            _ => {}
        }
        on Leave { Playing(level) => only Demo { world.note(&format!("block({})", level.name)) } _ => {} }
        on Abandon { Playing => only Demo { world.note("block") } _ => {} }
        on Win { Playing(level) => done { level.name = "won" } _ => {} }
        on Finish { _ => finish }
        observe(_) { world.note("observe") }
    }
}

/// A game, and the world to which it and its levels report.
struct Table {
    game: Game,
    world: Rc<World>,
}

impl Table {
    fn in_menu(world: World) -> Self {
        Self { game: Game::at(GameStates::default(), GameTarget::Menu), world: Rc::new(world) }
    }

    /// A game that plays the level `old`, which the given world has not seen being entered.
    fn playing(world: World) -> Self {
        let mut table = Self::in_menu(world);
        table.game.handle(GameEvent::Load("old"), &mut Rc::default());
        table.game.playing_data_mut().unwrap().world = Rc::clone(&table.world);
        table
    }

    fn handle(&mut self, event: GameEvent) -> String {
        self.game.handle(event, &mut self.world);
        self.world.calls()
    }

    fn level(&self) -> Option<&'static str> {
        self.game.playing_data().or(self.game.paused_data()).map(|level| level.name)
    }

    /// Drops the game, checks that no level outlives it, and returns the calls not yet seen.
    fn clear(self) -> String {
        drop(self.game);
        Rc::into_inner(self.world).expect("a level has leaked").calls()
    }
}
