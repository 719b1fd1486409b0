//! The items that have arms.

use proc_macro2::Ident;

use super::arms::Arm;
use crate::machine::ast::{Attributes, Buffer, Part, Payload};
use crate::machine::leaf_set::LeafSet;
use crate::syntax::words;

/// What runs a list of arms.
#[derive(Clone, Copy)]
pub(crate) enum Trigger<'a> {
    Event(&'a Event),
    /// `on _`.
    Other,
    News(&'a News),
    Tick,
    Finish,
    Enter,
    Exit,
}

impl<'a> Trigger<'a> {
    pub(crate) fn payload(self) -> &'a [Part] {
        match self {
            Self::Event(Event { payload, .. }) | Self::News(News { payload, .. }) => &payload.parts,
            _ => &[],
        }
    }

    /// Whether its first matching arm decides.
    pub(crate) fn is_decided_by_one_arm(self) -> bool {
        self.is_event() || matches!(self, Self::News(_))
    }

    /// Whether its arms are hooks, in whose patterns a parent stands for itself and not its leaves.
    pub(crate) fn is_hook(self) -> bool {
        matches!(self, Self::Enter | Self::Exit)
    }

    pub(crate) fn is_event(self) -> bool {
        matches!(self, Self::Event(_) | Self::Other)
    }
}

pub(crate) struct Event {
    pub(crate) attributes: Attributes,
    pub(crate) name: Ident,
    pub(crate) payload: Payload,
    pub(crate) buffer: Option<Buffer>,
    pub(crate) cases: Cases,
}

/// Arms of which the first that matches decides.
pub(crate) struct Cases {
    pub(crate) arms: Vec<Arm>,
    /// The leaves that no arm is sure to match.
    pub(crate) missed: LeafSet,
}

/// `on dial.Slow` or `on dial.done`.
pub(crate) struct News {
    pub(crate) attributes: Attributes,
    pub(crate) machine: Ident,
    /// That machine's place among the inner machines.
    pub(crate) inner: usize,
    pub(crate) word: Ident,
    pub(crate) payload: Payload,
    pub(crate) arms: Vec<Arm>,
}

impl News {
    pub(crate) fn is_done(&self) -> bool {
        self.word == "done"
    }

    pub(crate) fn name(&self) -> String {
        format!("{}.{}", words::text(&self.machine), words::text(&self.word))
    }
}
