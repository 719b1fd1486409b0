//! The systems that drive every guard, and the messages that go in and come out.

use bevy::prelude::*;
use bevy::utils::Parallel;
use multistate::Change;

use crate::{Ctx, Guard, GuardEvent, Intruder, Position, Stamina};

pub struct GuardPlugin;

impl Plugin for GuardPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Intruder>()
            .add_message::<TellGuard>()
            .add_message::<GuardChanged>()
            .add_systems(FixedUpdate, (handle_events, tick).chain().in_set(GuardSystems));
    }
}

/// Write [`TellGuard`] before this set and read [`GuardChanged`] after it, to lose no tick.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct GuardSystems;

/// Sends a guard an event from a system that has no [`Ctx`].
#[derive(Message)]
pub struct TellGuard {
    pub guard: Entity,
    pub event: GuardEvent,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct GuardChanged {
    pub guard: Entity,
    pub change: Change<Guard>,
}

fn handle_events(
    mut events: MessageReader<TellGuard>,
    mut guards: Query<(&mut Guard, &mut Position, &mut Stamina)>,
    intruder: Res<Intruder>,
    time: Res<Time>,
    mut messages: MessageWriter<GuardChanged>,
) {
    let (intruder, time) = (&*intruder, &*time);
    for &TellGuard { guard, event } in events.read() {
        // It may have been despawned since the message was written.
        let Ok((mut machine, mut position, mut stamina)) = guards.get_mut(guard) else { continue };
        let mut ctx = Ctx { position: &mut position, stamina: &mut stamina, intruder, time };
        if let Some(change) = machine.handle(event, &mut ctx).change() {
            messages.write(GuardChanged { guard, change });
        }
    }
}

fn tick(
    mut guards: Query<(Entity, &mut Guard, &mut Position, &mut Stamina)>,
    intruder: Res<Intruder>,
    time: Res<Time>,
    mut per_thread: Local<Parallel<Vec<GuardChanged>>>,
    mut messages: MessageWriter<GuardChanged>,
) {
    let (intruder, time) = (&*intruder, &*time);
    guards.par_iter_mut().for_each(|(guard, mut machine, mut position, mut stamina)| {
        let mut ctx = Ctx { position: &mut position, stamina: &mut stamina, intruder, time };
        if let Some(change) = machine.tick(&mut ctx) {
            per_thread.borrow_local_mut().push(GuardChanged { guard, change });
        }
    });

    // Which thread got which guard differs from run to run. Readers should not see that.
    let mut changes: Vec<_> = per_thread.drain().collect();
    changes.sort_unstable_by_key(|changed| changed.guard.index_u32());
    messages.write_batch(changes);
}
