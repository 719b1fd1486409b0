use std::fmt::{self, Debug};

use bevy_ecs::prelude::*;

use crate::{MachineComponent, Unstarted};

/// The leaf of an entity's running machine. The plugin keeps it, as it does the markers.
///
/// It is marked as changed when the machine changes state or re-enters one, or a machine inside it does.
/// A context can query it for other entities. During a tick it has their leaves from before that tick.
///
/// ```
#[doc = include_str!("door.md")]
/// fn creak(doors: Query<&Current<Door>, Changed<Current<Door>>>) {
///     for door in &doors {
///         println!("a door is {}", door.leaf());
///     }
/// }
/// ```
#[derive(Component)]
pub struct Current<M: MachineComponent>(M::StateId);

impl<M: MachineComponent> Current<M> {
    /// The machine's `current()`.
    pub fn leaf(&self) -> M::StateId {
        self.0
    }

    pub(crate) fn update(entity: &mut EntityWorldMut<'_>, has_moved: bool) {
        let leaf = entity.get::<M>().filter(|_| !entity.contains::<Unstarted<M>>()).map(M::current);
        match (entity.get_mut::<Self>(), leaf) {
            (Some(mut current), Some(leaf)) if has_moved || current.0 != leaf => current.0 = leaf,
            (None, Some(leaf)) => _ = entity.insert(Self(leaf)),
            (Some(_), None) => _ = entity.remove::<Self>(),
            _ => {}
        }
    }
}

impl<M: MachineComponent> Debug for Current<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Current").field(&self.0).finish()
    }
}
