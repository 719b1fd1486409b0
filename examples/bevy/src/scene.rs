//! A scripted intruder runs through a square of guards, and lets off a flash now and then.

use std::time::Duration;

use bevy::app::TaskPoolOptions;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use multistate_bevy::{MachineCommands, MachinePlugin, MachineSystems};

use crate::{Chasing, Ctx, Guard, GuardEvent, GuardStateId, Intruder, Position};

pub const TICK: Duration = Duration::from_millis(20);
pub const TICKS_PER_SECOND: u32 = 50;
const GUARDS_PER_SIDE: u16 = 100;
const INTRUDER_SPEED: f32 = 12.0;
const FLASH_RADIUS: f32 = 10.0;

/// An app with no window, in which each `update` is exactly one fixed tick.
pub fn headless_app() -> App {
    let mut app = App::new();
    // By default a small computer gets one compute thread, on which a query is not parallel.
    let task_pool_options = TaskPoolOptions::with_num_threads(8);
    app.add_plugins((TaskPoolPlugin { task_pool_options }, TimePlugin))
        .add_plugins(MachinePlugin::<Guard, Ctx>::new().mark::<Chasing>(GuardStateId::Chase))
        .init_resource::<Intruder>()
        .insert_resource(Time::<Fixed>::from_duration(TICK))
        .insert_resource(TimeUpdateStrategy::ManualDuration(TICK))
        .add_systems(FixedUpdate, run_script.before(MachineSystems));
    // The first update only starts the clock.
    app.update();
    app
}

/// Returns the guards in the order of [`posts`].
pub fn spawn_guards(app: &mut App) -> Vec<Entity> {
    app.world_mut().spawn_batch(posts().map(Guard::posted_at)).collect()
}

/// 10,000 of them, a metre apart.
pub fn posts() -> impl Iterator<Item = Vec2> {
    let line = || (0..GUARDS_PER_SIDE).map(f32::from);
    line().flat_map(move |y| line().map(move |x| Vec2::new(x, y)))
}

pub fn intruder_at(tick: u32) -> Intruder {
    let seconds = (TICK * tick).as_secs_f32();
    Intruder { position: Vec2::new(INTRUDER_SPEED * seconds, 50.0) }
}

/// What happens in this tick to a guard that stands here.
pub fn event_at(tick: u32, position: Position) -> Option<GuardEvent> {
    let is_dazzled = tick % (2 * TICKS_PER_SECOND) == TICKS_PER_SECOND
        && position.0.distance(intruder_at(tick).position) < FLASH_RADIUS;
    is_dazzled.then_some(GuardEvent::Stun(TICKS_PER_SECOND))
}

fn run_script(
    mut tick: Local<u32>,
    mut intruder: ResMut<Intruder>,
    guards: Query<(Entity, &Position), With<Guard>>,
    mut commands: Commands,
) {
    *intruder = intruder_at(*tick);
    for (guard, &position) in &guards {
        if let Some(event) = event_at(*tick, position) {
            commands.entity(guard).handle::<Guard>(event);
        }
    }
    *tick += 1;
}
