//! Tells the world of changes, in the order in which they happened.
//!
//! An observer may cause a change while others are still untold. So all go through one queue, and
//! no observer hears a state exited before it has heard it entered.

use std::mem;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use multistate::Machine;

use crate::marks::Marks;
use crate::witness::Moved;
use crate::{Entered, Exited, MachineComponent};

pub(crate) struct News<M: Machine> {
    entity: Entity,
    exited: Option<M::StateId>,
    on_the_way: Vec<M::StateId>,
    entered: Option<M::StateId>,
}

impl<M: Machine> News<M> {
    pub(crate) fn of(entity: Entity, moved: Moved<M>) -> Self {
        match moved {
            Moved::Itself(change, on_the_way) => {
                Self { entity, exited: change.previous(), on_the_way, entered: Some(change.next()) }
            }
            Moved::Inside => Self::for_marks(entity),
        }
    }

    pub(crate) fn of_stop(entity: Entity, leaf: M::StateId) -> Self {
        Self { exited: Some(leaf), ..Self::for_marks(entity) }
    }

    /// Nothing was entered or exited, but the markers may be out of date.
    pub(crate) fn for_marks(entity: Entity) -> Self {
        Self { entity, exited: None, on_the_way: Vec::new(), entered: None }
    }
}

#[derive(Resource)]
pub(crate) struct Untold<M: MachineComponent> {
    news: Vec<News<M>>,
    /// Keeps a chain of observers from becoming a recursion as deep as there are entities.
    is_being_told: bool,
}

impl<M: MachineComponent> Default for Untold<M> {
    fn default() -> Self {
        Self { news: Vec::new(), is_being_told: false }
    }
}

#[derive(SystemParam)]
pub(crate) struct Newsdesk<'w, 's, M: MachineComponent> {
    untold: ResMut<'w, Untold<M>>,
    pub(crate) commands: Commands<'w, 's>,
}

impl<M: MachineComponent> Newsdesk<'_, '_, M> {
    pub(crate) fn post(&mut self, news: News<M>) {
        self.post_in_entity_order([news]);
    }

    /// Neither the threads nor the order of the tables may show.
    pub(crate) fn post_in_entity_order(&mut self, news: impl IntoIterator<Item = News<M>>) {
        let all = &mut self.untold.news;
        let earlier = all.len();
        // A query is faster in `for_each` than in `extend`.
        news.into_iter().for_each(|news| all.push(news));
        if all.len() > earlier {
            all[earlier..].sort_unstable_by_key(|news| news.entity.index_u32());
            self.commands.queue(tell::<M>);
        }
    }
}

fn tell<M: MachineComponent>(world: &mut World) {
    if mem::replace(&mut world.resource_mut::<Untold<M>>().is_being_told, true) {
        return;
    }
    let marks = world.resource::<Marks<M>>().clone();
    loop {
        let mut untold = world.resource_mut::<Untold<M>>();
        if untold.news.is_empty() {
            untold.is_being_told = false;
            return;
        }
        for News { entity, mut exited, on_the_way, entered } in mem::take(&mut untold.news) {
            for entered in on_the_way.into_iter().map(Some).chain([entered]) {
                if let Some(state) = exited {
                    world.trigger(Exited::<M> { entity, state, next: entered });
                    world.flush();
                }
                marks.update(world, entity);
                if let Some(state) = entered {
                    world.trigger(Entered::<M> { entity, state, previous: exited });
                    world.flush();
                }
                exited = entered;
            }
        }
    }
}
