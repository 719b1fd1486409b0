//! Learns what a call changed. It returns only one change, which may stand for several, and none of
//! an inner machine's.

use std::cell::{Cell, RefCell};

use multistate::__tools::Note;
use multistate::{Change, Id, Machine};

/// Whose state a call changed.
pub(crate) enum Moved<M: Machine> {
    /// With the leaves that it entered and left again on the way.
    Itself(Change<M>, Vec<M::StateId>),
    /// Only that of an inner machine.
    Inside,
}

#[derive(Default)]
pub(crate) struct Witness {
    depth: Cell<u32>,
    has_any_changed: Cell<bool>,
    has_itself_changed: Cell<bool>,
    on_the_way: RefCell<Vec<&'static str>>,
}

impl Witness {
    /// Whether a tick of this machine can do more than its change says.
    pub(crate) const fn is_needed_by<M: Machine>() -> bool {
        let mut states = M::GRAPH.states();
        while let [state, rest @ ..] = states {
            if !state.machines().is_empty() {
                return true;
            }
            states = rest;
        }
        !M::GRAPH.buffers().is_empty()
    }

    #[inline(always)]
    pub(crate) fn hear(&self, note: Note) {
        match note {
            Note::Into { .. } => self.depth.update(|depth| depth + 1),
            Note::Out => self.depth.update(|depth| depth - 1),
            Note::Changed { previous, .. } => self.see_change(self.depth.get() == 0, previous),
            _ => {}
        }
    }

    #[inline]
    pub(crate) fn see_change(&self, is_its_own: bool, previous: Option<&'static str>) {
        self.has_any_changed.set(true);
        if is_its_own && self.has_itself_changed.replace(true) {
            self.on_the_way.borrow_mut().extend(previous);
        }
    }

    #[inline]
    pub(crate) fn moved<M: Machine>(self, change: Option<Change<M>>) -> Option<Moved<M>> {
        let Some(change) = change else {
            return self.has_any_changed.get().then_some(Moved::Inside);
        };
        let leaf = |name| M::StateId::ALL.iter().copied().find(|leaf| leaf.name() == name);
        Some(Moved::Itself(
            change,
            self.on_the_way.into_inner().into_iter().filter_map(leaf).collect(),
        ))
    }
}
