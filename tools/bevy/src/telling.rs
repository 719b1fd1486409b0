//! Tells the world of changes, in the order in which they happened.
//!
//! An observer may cause a change while others are still untold. So all go through one queue, and
//! no observer hears a state exited before it has heard it entered.

use std::collections::VecDeque;
use std::marker::PhantomData;
use std::mem;

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use multistate::__tools as tools;

use crate::marks::Marks;
use crate::news::{News, Untold};
use crate::ranking::Ranking;
use crate::{Done, Entered, Exited, MachineComponent};

type Trigger = Box<dyn FnOnce(&mut World) + Send + Sync>;
pub(crate) type TakeResult<M> = fn(&mut M, Entity) -> Option<Trigger>;

enum Item<M: MachineComponent> {
    Exit { state: M::StateId, next: Option<M::StateId> },
    Marks { has_moved: bool },
    Entry { state: M::StateId, previous: Option<M::StateId> },
    Done,
    Result(Trigger),
}

#[derive(Resource)]
pub(crate) struct Queue<M: MachineComponent> {
    items: VecDeque<(Entity, Item<M>)>,
    /// How many each entity has, so that a despawn need not look through all of them.
    counts: EntityHashMap<usize>,
    /// Keeps a chain of observers from becoming a recursion as deep as there are entities.
    is_being_told: bool,
    take_result: Option<TakeResult<M>>,
}

impl<M: MachineComponent> Queue<M> {
    pub(crate) fn new(take_result: Option<TakeResult<M>>) -> Self {
        Self {
            items: VecDeque::new(),
            counts: EntityHashMap::new(),
            is_being_told: false,
            take_result,
        }
    }

    fn push(&mut self, news: News<M>, result: Option<Trigger>) {
        let News { entity, mut exited, on_the_way, entered, has_moved, is_newly_done } = news;
        let earlier = self.items.len();
        let mut push = |item: Option<_>| self.items.extend(item.map(|item| (entity, item)));
        for entered in on_the_way.into_iter().map(Some).chain([entered]) {
            push(exited.map(|state| Item::Exit { state, next: entered }));
            push(Some(Item::Marks { has_moved }));
            push(entered.map(|state| Item::Entry { state, previous: exited }));
            exited = entered;
        }
        push(is_newly_done.then_some(Item::Done));
        push(result.map(Item::Result));
        *self.counts.entry(entity).or_default() += self.items.len() - earlier;
    }

    fn take(&mut self, index: usize) -> Option<(Entity, Item<M>)> {
        let (entity, item) = self.items.remove(index)?;
        *self.counts.get_mut(&entity)? -= 1;
        Some((entity, item))
    }

    fn take_next_of(&mut self, entity: Entity) -> Option<(Entity, Item<M>)> {
        self.counts.get(&entity).filter(|&&count| count > 0)?;
        self.take(self.items.iter().position(|&(other, _)| other == entity)?)
    }
}

pub(crate) fn tell<M: MachineComponent>(world: &mut World) {
    enqueue::<M>(world);
    if mem::replace(&mut world.resource_mut::<Queue<M>>().is_being_told, true) {
        return;
    }
    tell_each::<M>(world, |queue| queue.take(0));
    let mut queue = world.resource_mut::<Queue<M>>();
    queue.counts.clear();
    queue.is_being_told = false;
}

/// An entity that is despawned cannot wait for its turn, since its own observers are about to go.
pub(crate) fn tell_all_of<M: MachineComponent>(world: &mut World, entity: Entity) {
    tell_each::<M>(world, |queue| queue.take_next_of(entity));
}

/// Results are taken now, before an observer can restart or despawn their machines.
fn enqueue<M: MachineComponent>(world: &mut World) {
    let mut all = mem::take(&mut world.resource_mut::<Untold<M>>().0);
    Ranking::<M>::sort(world, &mut all, |news| news.entity);
    let take_result = world.resource::<Queue<M>>().take_result;
    for news in all {
        let take = take_result.filter(|_| news.is_newly_done);
        let result = take.and_then(|take| take(&mut *world.get_mut(news.entity)?, news.entity));
        world.resource_mut::<Queue<M>>().push(news, result);
    }
}

fn tell_each<M: MachineComponent>(
    world: &mut World,
    next: impl Fn(&mut Queue<M>) -> Option<(Entity, Item<M>)>,
) {
    let marks = world.resource::<Marks<M>>().clone();
    while let Some((entity, item)) = next(&mut world.resource_mut()) {
        match item {
            Item::Exit { state, next } => world.trigger(Exited::<M> { entity, state, next }),
            Item::Marks { has_moved } => marks.update(world, entity, has_moved),
            Item::Entry { state, previous } => {
                world.trigger(Entered::<M> { entity, state, previous })
            }
            Item::Done => world.trigger(Done::<M> { entity, result: (), machine: PhantomData }),
            Item::Result(trigger) => trigger(world),
        }
        world.flush();
    }
}

pub(crate) fn take_result<M: MachineComponent<__Result = R>, R: Send + Sync + 'static>(
    machine: &mut M,
    entity: Entity,
) -> Option<Trigger> {
    let result = tools::take_result(machine)?;
    Some(Box::new(move |world| {
        world.trigger(Done::<M, R> { entity, result, machine: PhantomData })
    }))
}
