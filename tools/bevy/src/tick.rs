//! The system that ticks every machine of one kind.

use std::marker::PhantomData;

use bevy_ecs::change_detection::Tick as ChangeTick;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{StaticSystemParam, SystemChangeTick};
use bevy_utils::Parallel;
use multistate::Drive;

use crate::context::sealed::Sealed;
use crate::driver::{Driver, DriverItem};
use crate::news::{News, Newsdesk};
use crate::{Call, CallKind, MachineComponent, MachineContext, Unstarted};

type Started<'w, 's, M, Components> = Query<'w, 's, (Driver<M>, Components), Without<Unstarted<M>>>;

/// What the latest tick marked its machines with, to tell its writes from those of others.
#[derive(Resource)]
pub(crate) struct LastTick<M: MachineComponent>(pub(crate) ChangeTick, PhantomData<fn() -> M>);

impl<M: MachineComponent> Default for LastTick<M> {
    fn default() -> Self {
        Self(ChangeTick::new(0), PhantomData)
    }
}

pub(crate) fn tick_all<M: MachineComponent, C: MachineContext<M>>(
    mut machines: Started<M, C::Components>,
    shared: Option<StaticSystemParam<C::Shared>>,
    (now, mut last_tick): (SystemChangeTick, ResMut<LastTick<M>>),
    mut per_thread: Local<Parallel<Vec<News<M>>>>,
    mut desk: Newsdesk<M>,
) {
    let (Some(shared), news) = (shared.as_deref(), &*per_thread) else { return };
    last_tick.0 = now.this_run();
    machines.par_iter_mut().for_each(|(driver, components)| {
        C::lend(components, shared, Tick { driver, news });
    });
    desk.post_all(per_thread.iter_mut().flat_map(|news| news.drain(..)));
}

struct Tick<'a, 'w, 's, M: MachineComponent> {
    driver: DriverItem<'w, 's, M>,
    news: &'a Parallel<Vec<News<M>>>,
}

impl<M: MachineComponent> Sealed for Tick<'_, '_, '_, M> {}

impl<M: MachineComponent> Call<M> for Tick<'_, '_, '_, M> {
    fn kind(&self) -> CallKind {
        CallKind::Tick
    }

    #[inline]
    fn run_by<C: ?Sized>(mut self, step: u32, context: &mut C)
    where
        M: Drive<C>,
    {
        self.driver.report(|driver| driver.tick(step, context), |news| keep(self.news, news));
    }
}

#[cold]
#[inline(never)]
fn keep<M: MachineComponent>(per_thread: &Parallel<Vec<News<M>>>, news: News<M>) {
    per_thread.borrow_local_mut().push(news);
}
