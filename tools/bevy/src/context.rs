//! How a machine's context is made from the ECS.

use bevy_ecs::component::{Component, Mutable};
use bevy_ecs::query::{IterQueryData, QueryItem};
use bevy_ecs::system::{ReadOnlySystemParam, SystemParam, SystemParamItem};
use multistate::{Drive, Machine};

/// A machine that derives `Component`. Every such machine has this trait, if its events can go
/// between threads.
pub trait MachineComponent: Machine<Event: Send + Sync> + Component<Mutability = Mutable> {}

impl<M: Machine<Event: Send + Sync> + Component<Mutability = Mutable>> MachineComponent for M {}

/// Makes the context of the machine `M`, for one call, from its entity's components and from what
/// all entities share.
///
/// Keep a component in the context as a `Mut`. It is then marked as changed only when a state
/// writes to it.
///
/// ```
/// use bevy::ecs::{query::QueryItem, system::SystemParamItem};
/// use bevy::prelude::*;
/// use multistate_bevy::{Call, MachineContext, MachinePlugin};
///
/// struct Ctx<'a> { transform: Mut<'a, Transform>, time: &'a Time }
///
/// multistate::state_machine! {
///     #[derive(Component)]
///     machine Balloon(ctx: Ctx<'_>) {
///         #[derive(Default)]
///         states { Rising: () }
///         default Rising;
///         on tick { Rising => { ctx.transform.translation.y += ctx.time.delta_secs() } }
///     }
/// }
///
/// impl MachineContext<Balloon> for Ctx<'_> {
///     type Components = &'static mut Transform;
///     type Shared = Res<'static, Time>;
///
///     fn lend(
///         transform: QueryItem<Self::Components>,
///         time: &SystemParamItem<Self::Shared>,
///         call: impl Call<Balloon>,
///     ) {
///         call.run(&mut Ctx { transform, time });
///     }
/// }
///
/// App::new().add_plugins(MachinePlugin::<Balloon, Ctx>::new());
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not make a context for `{M}`",
    note = "implement `MachineContext<{M}>` for its context, and name that in the plugin, as in `MachinePlugin::<{M}, Ctx>`"
)]
pub trait MachineContext<M> {
    /// What is fetched from the machine's own entity, as in a `Query`. An entity that lacks some of
    /// it is not driven.
    type Components: IterQueryData + 'static;
    /// System parameters that all entities read at once: resources, and queries of other entities.
    /// For the states of machines of its own kind, query [`Current`](crate::Current).
    type Shared: ReadOnlySystemParam + for<'w, 's> SystemParam<Item<'w, 's>: Sync> + 'static;

    /// Builds the context and gives it to `call`. If `call` is not run, the machine is left alone:
    /// a tick, an event or a stop is skipped, and a start waits.
    fn lend(
        components: QueryItem<'_, '_, Self::Components>,
        shared: &SystemParamItem<'_, '_, Self::Shared>,
        call: impl Call<M>,
    );
}

/// For a machine with no context.
#[diagnostic::do_not_recommend]
impl<M: Drive<()>> MachineContext<M> for () {
    type Components = ();
    type Shared = ();

    #[inline]
    fn lend((): (), (): &(), call: impl Call<M>) {
        call.run(&mut ());
    }
}

/// A start, tick, event, request or stop that needs only its context. See [`MachineContext`].
pub trait Call<M>: Sized + sealed::Sealed {
    /// Which it is, so that `lend` can skip ticks while the game is paused, say, and still pass events.
    fn kind(&self) -> CallKind;

    /// Makes the call. A tick advances the machine's time by 1.
    #[inline]
    fn run<C: ?Sized>(self, context: &mut C)
    where
        M: Drive<C>,
    {
        self.run_by(1, context);
    }

    /// The same, but a tick advances the machine's time by `step`, as in `tick_by`.
    fn run_by<C: ?Sized>(self, step: u32, context: &mut C)
    where
        M: Drive<C>;
}

/// What a [`Call`] is for.
///
/// ```
#[doc = include_str!("door.md")]
/// fn lend_unless_paused(is_paused: bool, call: impl Call<Door>) {
///     if !is_paused || call.kind() != CallKind::Tick {
///         call.run(&mut ());
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CallKind {
    /// The first `on_enter`.
    Start,
    /// One step of time.
    Tick,
    /// `handle`.
    Event,
    /// `try_set` or one of its kin.
    Request,
    /// The last `on_exit`.
    Stop,
}

pub(crate) mod sealed {
    pub trait Sealed {}
}
