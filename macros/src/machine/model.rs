//! A machine whose names have become indices. Nothing changes it after `resolve`.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};

use super::ast::{self, Attributes, Header, Item, Observer, Payload, StateType, View};

/// An index into [`Machine::states`].
pub(super) type StateIndex = usize;

/// An index into [`Machine::multis`].
pub(super) type MultiIndex = usize;

pub(super) struct Machine {
    pub(super) header: Header,
    pub(super) states_attributes: Attributes,
    /// Leaves and parents as declared, so a parent comes just before all that it contains.
    pub(super) states: Vec<State>,
    pub(super) multis: Vec<Multi>,
    pub(super) default: Item<Mention>,
    pub(super) initial: Option<Item<Mention>>,
    pub(super) events: Vec<Event>,
    pub(super) on_tick: Option<Item<Vec<Arm>>>,
    pub(super) on_finish: Option<Item<Vec<Arm>>>,
    pub(super) observer: Option<Item<Observer>>,
    pub(super) views: Vec<View>,
    pub(super) id_attributes: Attributes,
    pub(super) target_attributes: Attributes,
    pub(super) event_attributes: Attributes,
    pub(super) timed: Option<Item<()>>,
    /// The parents that some arm resumes, in order.
    pub(super) resumed: Vec<StateIndex>,
}

impl Machine {
    pub(super) fn leaves(&self) -> impl Iterator<Item = (StateIndex, &State)> {
        self.states.iter().enumerate().filter(|(_, state)| state.is_leaf)
    }

    pub(super) fn leaves_in(&self, parent: StateIndex) -> impl Iterator<Item = StateIndex> {
        leaves_in(&self.states, parent)
    }

    /// A state's parents, innermost first.
    pub(super) fn parents_of(&self, state: StateIndex) -> impl Iterator<Item = StateIndex> {
        std::iter::successors(self.states[state].parent, |&parent| self.states[parent].parent)
    }

    pub(super) fn auto_multis(&self) -> impl Iterator<Item = MultiIndex> {
        (0..self.multis.len()).filter(|&multi| self.multis[multi].is_auto)
    }

    pub(super) fn initial(&self) -> &Mention {
        &self.initial.as_ref().unwrap_or(&self.default).body
    }

    pub(super) fn tick_arms(&self) -> &[Arm] {
        self.on_tick.as_ref().map_or(&[], |item| &item.body)
    }

    pub(super) fn finish_arms(&self) -> &[Arm] {
        self.on_finish.as_ref().map_or(&[], |item| &item.body)
    }

    pub(super) fn arms(&self) -> impl Iterator<Item = &Arm> {
        let of_events = self.events.iter().flat_map(|event| &event.arms);
        of_events.chain(self.tick_arms()).chain(self.finish_arms())
    }

    pub(super) fn buffered_events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(|event| event.buffer.is_some())
    }

    pub(super) fn keeps_time(&self) -> bool {
        self.timed.is_some() || self.arms().any(|arm| arm.written.after.is_some())
    }
}

pub(super) fn leaves_in(states: &[State], parent: StateIndex) -> impl Iterator<Item = StateIndex> {
    states[parent].contents.clone().filter(|&state| states[state].is_leaf)
}

pub(super) struct State {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    pub(super) field: Ident,
    pub(super) ty: StateType,
    pub(super) value: Option<TokenStream>,
    pub(super) parent: Option<StateIndex>,
    pub(super) is_leaf: bool,
    /// All the states inside it, at any depth.
    pub(super) contents: Range<StateIndex>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Named {
    Leaf(StateIndex),
    Parent(StateIndex),
    Multi(MultiIndex),
}

/// A name where it is used. The word is kept so that errors and editors can point at it.
#[derive(Clone)]
pub(super) struct Mention {
    pub(super) word: Ident,
    pub(super) named: Named,
}

pub(super) struct Multi {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    pub(super) is_auto: bool,
    pub(super) members: Vec<Mention>,
    /// Its leaves in order, nested multis flattened and later repeats dropped.
    pub(super) candidates: Vec<Candidate>,
}

pub(super) struct Candidate {
    pub(super) leaf: StateIndex,
    /// The leaf's name in the list that has it.
    pub(super) word: Ident,
    /// The outermost auto multi on the way to it.
    pub(super) watcher: Option<MultiIndex>,
    /// Whether it is a member itself, or the last candidate of one.
    pub(super) ends_member: bool,
}

pub(super) struct Event {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    /// Its name in snake case, and unlike any other's.
    pub(super) stem: String,
    pub(super) payload: Vec<Payload>,
    pub(super) buffer: Option<TokenStream>,
    pub(super) arms: Vec<Arm>,
    /// The leaves that no arm is sure to match.
    pub(super) missed: Vec<StateIndex>,
}

pub(super) struct Arm {
    pub(super) written: ast::Arm,
    /// The names in its pattern.
    pub(super) names: Vec<Mention>,
    pub(super) reach: Reach,
    /// What it aims at. A parent is resumed.
    pub(super) aim: Option<Named>,
}

/// The leaves in which an arm can match. For an event's, those that earlier arms leave to it.
pub(super) enum Reach {
    Rest,
    Leaves(Vec<StateIndex>),
    Nothing,
}
