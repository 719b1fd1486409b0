//! What a call has done, until it is told.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use multistate::Machine;

use crate::witness::Moved;
use crate::{MachineComponent, telling};

pub(crate) struct News<M: Machine> {
    pub(crate) entity: Entity,
    pub(crate) exited: Option<M::StateId>,
    pub(crate) on_the_way: Vec<M::StateId>,
    pub(crate) entered: Option<M::StateId>,
    /// It, or a machine inside it.
    pub(crate) has_moved: bool,
    pub(crate) is_newly_done: bool,
}

impl<M: Machine> News<M> {
    pub(crate) fn of(entity: Entity, moved: Option<Moved<M>>, is_newly_done: bool) -> Self {
        let news = Self { has_moved: moved.is_some(), is_newly_done, ..Self::for_marks(entity) };
        match moved {
            Some(Moved::Itself(change, on_the_way)) => {
                Self { exited: change.previous(), on_the_way, entered: Some(change.next()), ..news }
            }
            _ => news,
        }
    }

    pub(crate) fn of_stop(entity: Entity, leaf: M::StateId) -> Self {
        Self { exited: Some(leaf), ..Self::for_marks(entity) }
    }

    /// Nothing was entered or exited, but the markers may be out of date.
    pub(crate) fn for_marks(entity: Entity) -> Self {
        Self {
            entity,
            exited: None,
            on_the_way: Vec::new(),
            entered: None,
            has_moved: false,
            is_newly_done: false,
        }
    }
}

#[derive(Resource)]
pub(crate) struct Untold<M: MachineComponent>(pub(crate) Vec<News<M>>);

impl<M: MachineComponent> Untold<M> {
    pub(crate) fn post(&mut self, news: News<M>) {
        self.0.push(news);
    }
}

#[derive(SystemParam)]
pub(crate) struct Newsdesk<'w, 's, M: MachineComponent> {
    untold: ResMut<'w, Untold<M>>,
    pub(crate) commands: Commands<'w, 's>,
}

impl<M: MachineComponent> Newsdesk<'_, '_, M> {
    pub(crate) fn post(&mut self, news: News<M>) {
        self.post_all([news]);
    }

    /// In any order. They are sorted before they are told.
    pub(crate) fn post_all(&mut self, news: impl IntoIterator<Item = News<M>>) {
        let untold = &mut *self.untold;
        let earlier = untold.0.len();
        // A query is faster in `for_each` than in `extend`.
        news.into_iter().for_each(|news| untold.post(news));
        if untold.0.len() > earlier {
            self.commands.queue(telling::tell::<M>);
        }
    }
}
