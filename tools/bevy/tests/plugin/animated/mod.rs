//! One machine, shown as a sprite and as a skeleton.

mod skeleton;
mod sprite;

use bevy::prelude::*;
use multistate::state_machine;
use multistate_bevy::multistate_clips::{Animated, Stage};
use multistate_bevy::{MachineCommands, MachinePlugin};

state_machine! {
    #[derive(Component, Clone)]
    machine Fencer {
        #[derive(Default)]
        states { Stand: (), Lunge: () lasts(18) }
        timed by updates;
        default Stand;
        on Attack { _ => Lunge }
    }
}

impl Animated for Fencer {
    fn animate(&self, leaf: FencerStateId, stage: &mut Stage<'_>) {
        match leaf {
            FencerStateId::Stand => stage.play("stand"),
            FencerStateId::Lunge => stage.play("lunge").fade(3),
        };
    }
}

/// Each update is one tick.
fn app() -> App {
    let mut app = App::new();
    app.add_plugins(MachinePlugin::<Fencer>::new().in_schedule(Update));
    app
}

fn attack(app: &mut App, fencer: Entity) {
    app.world_mut().entity_mut(fencer).handle::<Fencer>(FencerEvent::Attack);
}

fn after<T>(ticks: usize, app: &mut App, look: impl Fn(&World) -> T) -> Vec<T> {
    let tick = |_| {
        app.update();
        look(app.world())
    };
    (0..ticks).map(tick).collect()
}
