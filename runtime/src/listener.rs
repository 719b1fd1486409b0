//! Who hears what a machine does: nobody, an explanation, or a tool.

use crate::Id;
use crate::note::{Fate, Guard, Note};
use crate::storage::counters::ClockId;

/// Declares methods that make a note only if somebody listens.
macro_rules! notes {
    ($($name:ident($($parameter:ident: $ty:ty),*) => $note:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $($parameter: $ty),*) {
            if Self::LISTENS {
                self.hear($note);
            }
        }
    )*};
}

/// Every generated function takes one. With `()`, which a game's own calls use, all of this is nothing.
pub trait Listener: Copy {
    const LISTENS: bool = true;
    /// Whether the call only asks, so that no block or hook runs and nothing is stored.
    const REHEARSES: bool = false;

    /// Whether a host may want to know what the machine enters or takes.
    const RELAYS: bool = false;
    /// Whether it, a host or the log does anything with a change.
    const HEARS_CHANGES: bool = Self::LISTENS || Self::RELAYS || cfg!(feature = "tracing");

    fn hear(self, note: Note);

    /// The arm with this index in `GRAPH` has matched. The listener that comes back remembers it.
    #[inline(always)]
    fn arm(self, _index: usize) -> Self {
        self
    }

    /// That arm, if there is one, does what it says.
    #[inline(always)]
    fn acts(self) {}

    /// What follows is about the inner machine in this field, up to [`Note::Out`].
    #[inline(always)]
    fn inside(self, _machine: &'static str) -> Self {
        self
    }

    /// Whether `time_scale` has frozen this machine, or one around it, for the event being handled.
    #[inline(always)]
    fn is_frozen(self) -> bool {
        false
    }

    /// The leaf with this index has been entered.
    #[inline(always)]
    fn enters(self, _leaf: usize) {}

    #[inline(always)]
    fn takes_event(self) {}

    notes! {
        answered(state: &'static str, guard: Guard, answer: bool) => Note::Guard { state, guard, answer };
        aims_at(target: impl Id) => Note::Aimed { target: target.name() };
        is_already(target: impl Id) => Note::AlreadyCurrent { target: target.name() };
        considers(leaf: impl Id) => Note::Candidate { leaf: leaf.name() };
        retries(event: &'static str) => Note::Buffer { event, fate: Fate::Retried };
        compares(clock: ClockId, time: u64) => Note::ClockEdge { clock, time };
        scales_to(step: u32) => Note::Scaled(step);
        tries(sequence: impl Id) => Note::Starting { sequence: Some(sequence.name()) };
        gives_up_sequence() => Note::Starting { sequence: None };
        stays() => Note::Stayed;
        finishes() => Note::Finished;
        reads_clock() => Note::ClockRead;
        comes_out() => Note::Out;
    }
}

impl Listener for () {
    const LISTENS: bool = false;

    #[inline(always)]
    fn hear(self, _: Note) {}
}

/// Tells a function of every note.
#[derive(Clone, Copy)]
pub(crate) struct Told<'a, const REHEARSES: bool> {
    hear: &'a dyn Fn(Note),
    arm: Option<usize>,
}

impl<'a, const REHEARSES: bool> Told<'a, REHEARSES> {
    pub(crate) const fn new(hear: &'a dyn Fn(Note)) -> Self {
        Self { hear, arm: None }
    }
}

impl<const REHEARSES: bool> Listener for Told<'_, REHEARSES> {
    const REHEARSES: bool = REHEARSES;

    fn hear(self, note: Note) {
        (self.hear)(note);
    }

    fn arm(self, index: usize) -> Self {
        self.hear(Note::ArmMatched(index));
        Self { arm: Some(index), ..self }
    }

    fn acts(self) {
        self.arm.into_iter().for_each(|arm| self.hear(Note::ArmActed(arm)));
    }

    fn inside(self, machine: &'static str) -> Self {
        self.hear(Note::Into { machine });
        Self { arm: None, ..self }
    }
}
