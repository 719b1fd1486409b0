//! The driver of the workloads that only send events.

use crate::contest::{Run, measure};

pub const EVENTS: usize = 600_000;

/// A machine that changes its context `C`.
pub trait Reactor<C> {
    type Event;

    fn start(context: &mut C) -> Self;
    /// The event with this number.
    fn event(number: usize) -> Self::Event;
    fn react(&mut self, event: Self::Event, context: &mut C);
}

pub fn run<R: Reactor<C>, C: Default>(script: &[usize], checksum: fn(&C) -> u64) -> Run {
    let events: Vec<_> = script.iter().map(|&number| R::event(number)).collect();
    let mut events = Some(events);
    let mut context = C::default();
    let mut reactor = R::start(&mut context);
    let time = measure(|| feed(&mut reactor, events.take().unwrap_or_default(), &mut context));
    Run { checksum: checksum(&context), time }
}

#[inline(never)]
fn feed<R: Reactor<C>, C>(reactor: &mut R, events: Vec<R::Event>, context: &mut C) {
    for event in events {
        reactor.react(event, context);
    }
}

/// Implements [`Reactor`] for a machine whose event enum has the workload's `variants`.
macro_rules! reactor {
    (
        $machine:ty, $context_type:ty, $event_type:ty [$($variant:ident),*],
        |$start_context:pat_param| $start:expr,
        |$this:ident, $event:ident, $context:pat_param| $react:expr
    ) => {
        impl crate::reactor::Reactor<$context_type> for $machine {
            type Event = $event_type;

            fn start($start_context: &mut $context_type) -> Self {
                $start
            }

            fn event(number: usize) -> $event_type {
                let all = [$(<$event_type>::$variant),*];
                all.into_iter().nth(number).expect("a script has only the workload's events")
            }

            #[inline(always)]
            fn react(&mut $this, $event: $event_type, $context: &mut $context_type) {
                let _ = $react;
            }
        }
    };
}

/// The tuple of a hand-written `match`, as its value or as a pattern.
macro_rules! state_first {
    ($($state:ident)::+, $($event:tt)+) => {
        ($($state)::+, $($event)+)
    };
}

/// The same tuple in the other order, which changes what the compiler branches on first.
macro_rules! event_first {
    ($($state:ident)::+, $($event:tt)+) => {
        ($($event)+, $($state)::+)
    };
}

pub(crate) use {event_first, reactor, state_first};
