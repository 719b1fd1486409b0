mod link;
mod requests;
#[cfg(feature = "check")]
mod trace;

use std::fmt::{self, Debug, Display};

use multistate::__tools::{self as tools};
use multistate::{Change, Drive, Machine, Outcome, Tunable};

use self::link::Link;
use crate::Inspector;
use crate::format::story::Call;

/// Drives one machine, and records what it does. It comes from [`Inspector::recorder`].
///
/// Each method does just what the machine's method of that name does, and asks no guard twice. A
/// machine with no context takes `&mut ()`. The default recorder records nothing, so a game can
/// hold one either way.
///
/// ```
#[doc = include_str!("../door.md")]
/// let is_inspected = std::env::args().any(|argument| argument == "--inspect");
/// let mut recorder = if is_inspected { inspector.recorder("Door") } else { Recorder::default() };
/// assert!(recorder.handle(&mut door, DoorEvent::Pushed, &mut ()).is_changed());
/// ```
pub struct Recorder<M: Machine>(Option<Box<Link<M>>>);

impl<M: Machine> Recorder<M> {
    pub(crate) fn new(inspector: Inspector, name: &str) -> Self {
        Self(Some(Box::new(Link::new(inspector, name))))
    }

    fn with(mut self, choose: impl FnOnce(&mut Link<M>)) -> Self {
        self.0.as_deref_mut().map(choose);
        self
    }

    /// Also records the states' fields after each call, as `Debug` prints them.
    #[must_use]
    pub fn with_values(self) -> Self
    where
        M::States: Debug,
    {
        self.with(|link| _ = link.values.get_or_insert(|machine| machine.states()))
    }

    /// Records what [`with_values`](Self::with_values) does, and also the data of the current leaf,
    /// and a result that nobody has taken.
    ///
    /// ```
    #[doc = include_str!("../door.md")]
    /// inspector.recorder("Door").with_data().tick(&mut door, &mut ());
    /// ```
    #[must_use]
    pub fn with_data(self) -> Self
    where
        M: Debug,
    {
        self.with(|link| link.values = Some(|machine| machine))
    }

    /// Records each event as `Debug` prints it, and not by its name alone.
    #[must_use]
    pub fn with_payloads(self) -> Self
    where
        for<'e> M::BorrowedEvent<'e>: Debug,
    {
        self.with(|link| link.payloads = Some(|event, f| event.fmt(f)))
    }

    /// Lets the live page edit the machine's settings. An edit is applied just before this
    /// recorder's next call. Without the feature `server` this does nothing.
    #[must_use]
    pub fn with_settings(self) -> Self
    where
        M: Tunable,
    {
        cfg_select! {
            feature = "server" => self.with(Link::offer_settings),
            _ => self,
        }
    }

    /// [`Drive::tick`].
    #[inline]
    pub fn tick<C: ?Sized>(&mut self, machine: &mut M, context: &mut C) -> Option<Change<M>>
    where
        M: Drive<C>,
    {
        self.tick_by(machine, 1, context)
    }

    /// [`Drive::tick_by`].
    #[inline]
    pub fn tick_by<C: ?Sized>(
        &mut self,
        machine: &mut M,
        step: u32,
        context: &mut C,
    ) -> Option<Change<M>>
    where
        M: Drive<C>,
    {
        let Some(link) = &mut self.0 else { return machine.tick_by(step, context) };
        let subject = if step == 1 { format_args!("") } else { format_args!("by {step}") };
        link.record(machine, Call::Tick, subject, |it, listener| {
            tools::tick(it, step, context, listener)
        })
    }

    /// [`Drive::handle`]. The event is the machine's own, and may borrow.
    pub fn handle<C: ?Sized>(
        &mut self,
        machine: &mut M,
        event: M::BorrowedEvent<'_>,
        context: &mut C,
    ) -> Outcome<M>
    where
        M: Drive<C>,
    {
        let Some(link) = &mut self.0 else {
            return tools::handle(machine, event, context, &|_| ());
        };
        let subject = link.describe(&event);
        link.record(machine, Call::Event, format_args!("{subject}"), |it, listener| {
            tools::handle(it, event, context, listener)
        })
    }

    /// [`multistate::start`].
    pub fn start<C: ?Sized>(&mut self, machine: &mut M, context: &mut C) -> Change<M>
    where
        M: Drive<C>,
    {
        let Some(link) = &mut self.0 else { return multistate::start(machine, context) };
        link.record(machine, Call::Start, format_args!(""), |it, listener| {
            tools::start(it, context, listener)
        })
    }

    /// Puts a remark on the timeline, such as "the bridge falls", where a search can find it.
    pub fn note(&mut self, machine: &M, remark: impl Display) {
        if let Some(link) = &mut self.0 {
            link.note(machine, Call::Note, format_args!("{remark}"));
        }
    }

    /// Shows a value beside the states' own, from the next call on, until it is shown anew. It is for
    /// what the guards read.
    ///
    /// ```
    #[doc = include_str!("../door.md")]
    /// # let (mut recorder, wind) = (inspector.recorder("Door"), 3.5);
    /// recorder.show("wind", &wind);
    /// recorder.tick(&mut door, &mut ());
    /// ```
    pub fn show(&mut self, name: &'static str, value: &(impl Debug + ?Sized)) {
        if let Some(link) = &mut self.0 {
            link.tape.show(name, &value);
        }
    }
}

impl<M: Machine> Default for Recorder<M> {
    fn default() -> Self {
        Self(None)
    }
}

impl<M: Machine> Debug for Recorder<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recorder").field("is_recording", &self.0.is_some()).finish()
    }
}
