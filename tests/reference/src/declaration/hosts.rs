//! Machines inside machines.

use std::fmt;
use std::rc::Rc;

use super::{Arm, Declaration, Payload, Reading, StateId};

/// One entry of a `runs(..)`.
pub(crate) struct Inner {
    pub(crate) host: StateId,
    /// Shared, since several hosts may run machines of one type.
    pub(crate) machine: Rc<Declaration>,
    pub(crate) mode: Mode,
    pub(crate) context: Context,
    /// `= EXPR`, which starts this state's `runs` at 2.
    pub(crate) head_start: Option<StateId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    Restart,
    Resume,
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Context {
    Same,
    /// `with world.rooms[0]`
    Room,
    /// `with Host.world`, which is in the host's data.
    Data,
    /// The inner machine takes none.
    None,
}

/// A block `on inner.Leaf` or `on inner.done`.
pub(crate) struct News {
    pub(crate) from: InnerId,
    pub(crate) topic: Topic,
    pub(crate) arms: Vec<Arm>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Topic {
    Leaf(StateId),
    Done,
    /// `done(prize: Prize)`
    Result,
}

/// One entry of a `pass(..)`.
#[derive(Clone, Copy)]
pub(crate) struct Handover {
    pub(crate) to: InnerId,
    /// With none, it is the event that is being handled.
    pub(crate) message: Option<Message>,
}

/// `name.Event(..)`
#[derive(Clone, Copy)]
pub(crate) struct Message {
    pub(crate) event: usize,
    pub(crate) payload: Payload,
    /// It has one digit, and is left out if there is no payload.
    pub(crate) amount: Reading,
}

/// An index into `Declaration::inner`. It prints as the machine's field.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct InnerId(pub(crate) usize);

impl fmt::Debug for InnerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}", self.0)
    }
}

impl Declaration {
    pub(crate) fn inner_ids(&self) -> impl Iterator<Item = InnerId> + use<> {
        (0..self.inner.len()).map(InnerId)
    }

    pub(crate) fn run_by(&self, host: StateId) -> Vec<InnerId> {
        self.inner_ids().filter(|id| self.inner[id.0].host == host).collect()
    }

    /// This machine and every type of machine inside it, each once.
    pub(crate) fn family(&self) -> Vec<&Self> {
        let mut family = vec![self];
        family.extend(self.inner.iter().flat_map(|inner| inner.machine.family()));
        family.sort_by_key(|machine| machine.number);
        family.dedup_by_key(|machine| machine.number);
        family
    }
}
