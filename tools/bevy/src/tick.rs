//! The system that ticks every machine of one kind.

use bevy_ecs::prelude::*;
use bevy_ecs::system::StaticSystemParam;
use bevy_utils::Parallel;
use multistate::Drive;

use crate::context::sealed::Sealed;
use crate::driver::{Driver, DriverItem};
use crate::news::{News, Newsdesk};
use crate::witness::Moved;
use crate::{Call, MachineComponent, MachineContext, Unstarted};

type Started<'w, 's, M, Components> = Query<'w, 's, (Driver<M>, Components), Without<Unstarted<M>>>;

pub(crate) fn tick_all<M: MachineComponent, C: MachineContext<M>>(
    mut machines: Started<M, C::Components>,
    shared: StaticSystemParam<C::Shared>,
    mut per_thread: Local<Parallel<Vec<News<M>>>>,
    mut desk: Newsdesk<M>,
) {
    let (shared, news) = (&*shared, &*per_thread);
    machines.par_iter_mut().for_each(|(driver, components)| {
        C::lend(components, shared, Tick { driver, news });
    });
    desk.post_in_entity_order(per_thread.iter_mut().flat_map(|news| news.drain(..)));
}

struct Tick<'a, 'w, 's, M: MachineComponent> {
    driver: DriverItem<'w, 's, M>,
    news: &'a Parallel<Vec<News<M>>>,
}

impl<M: MachineComponent> Sealed for Tick<'_, '_, '_, M> {}

impl<M: MachineComponent> Call<M> for Tick<'_, '_, '_, M> {
    #[inline]
    fn run_by<C: ?Sized>(mut self, step: u32, context: &mut C)
    where
        M: Drive<C>,
    {
        if let Some(moved) = self.driver.tick(step, context) {
            tell(self.news, self.driver.entity, moved);
        }
    }
}

#[cold]
#[inline(never)]
fn tell<M: MachineComponent>(news: &Parallel<Vec<News<M>>>, entity: Entity, moved: Moved<M>) {
    news.borrow_local_mut().push(News::of(entity, moved));
}
