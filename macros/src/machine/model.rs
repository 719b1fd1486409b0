//! A machine whose names have become indices. Nothing changes it after `resolve`.

use std::ops::Range;

use proc_macro2::{Ident, Span, TokenStream};

use super::ast::{
    Alternative, Attributes, Binding, Buffer, Clause, Data, Header, Item, Manner, MultiKind,
    Observer, OwnEvents, Payload, Run, Timed, Timer, TimerKind, Traits, View,
};
use super::leaf_set::LeafSet;
use crate::syntax::{Block, Expression, Type};

/// An index into [`Machine::states`].
pub(super) type StateIndex = usize;
/// An index into [`Machine::leaves`], and so into the id enum.
pub(super) type LeafIndex = usize;
/// An index into [`Machine::multis`].
pub(super) type MultiIndex = usize;

pub(super) struct Machine {
    pub(super) header: Header,
    pub(super) states_attributes: Attributes,
    /// Leaves and parents as declared, so a parent comes just before all that it contains.
    pub(super) states: Vec<State>,
    pub(super) leaves: Vec<StateIndex>,
    /// Sequences too.
    pub(super) multis: Vec<Multi>,
    pub(super) default: Item<Mention>,
    pub(super) initial: Option<Item<Mention>>,
    pub(super) events: Vec<Event>,
    pub(super) own_events: Option<Item<OwnEvents>>,
    pub(super) on_other: Option<Item<Cases>>,
    pub(super) on_tick: Option<Item<Vec<Arm>>>,
    pub(super) on_finish: Option<Item<Vec<Arm>>>,
    pub(super) observer: Option<Item<Observer>>,
    pub(super) views: Vec<View>,
    pub(super) id_attributes: Attributes,
    pub(super) target_attributes: Attributes,
    pub(super) event_enum: Option<Item<Ident>>,
    pub(super) timed: Option<Item<Timed>>,
    /// With the targets that code asks for.
    pub(super) strict: Option<Item<Vec<(Manner, Mention)>>>,
    pub(super) settings: Option<Item<()>>,
}

/// What runs a list of arms.
#[derive(Clone, Copy)]
pub(super) enum Trigger<'a> {
    Event(&'a Event),
    /// `on _`.
    Other,
    Tick,
    Finish,
}

impl Trigger<'_> {
    /// Whether its first matching arm decides.
    pub(super) fn is_event(self) -> bool {
        matches!(self, Self::Event(_) | Self::Other)
    }
}

impl Machine {
    pub(super) fn leaf(&self, leaf: LeafIndex) -> &State {
        &self.states[self.leaves[leaf]]
    }

    pub(super) fn parents(&self) -> impl Iterator<Item = (StateIndex, &State)> {
        self.states.iter().enumerate().filter(|(_, state)| !state.is_leaf)
    }

    /// A leaf, and then its parents from the inside out.
    pub(super) fn chain(&self, leaf: LeafIndex) -> impl Iterator<Item = &State> + Clone {
        std::iter::successors(Some(self.leaf(leaf)), |state| Some(&self.states[state.parent?]))
    }

    /// A leaf's parents from the outside in, and then the leaf.
    pub(super) fn path_to(&self, leaf: LeafIndex) -> impl Iterator<Item = &State> {
        self.chain(leaf).collect::<Vec<_>>().into_iter().rev()
    }

    /// The leaves that a name stands for in a pattern.
    pub(super) fn leaves_of(&self, named: Named) -> LeafSet {
        named.leaves(&self.states, &self.multis)
    }

    /// The leaves that a choice of this target may enter.
    pub(super) fn candidates_of(&self, named: Named) -> LeafSet {
        match named {
            Named::Multi(multi) => {
                LeafSet::of(self.multis[multi].candidates.iter().map(|each| each.leaf))
            }
            named => self.leaves_of(named),
        }
    }

    /// The inner machines in the order of their fields, each with its host.
    pub(super) fn runs(&self) -> impl Iterator<Item = (&State, &Run)> + Clone {
        self.states.iter().flat_map(|host| host.traits.runs.iter().map(move |run| (host, run)))
    }

    pub(super) fn initial(&self) -> &Mention {
        &self.initial.as_ref().unwrap_or(&self.default).body
    }

    /// Each list of arms, in the order of `GRAPH`, with the attributes of its item.
    pub(super) fn handlers(&self) -> impl Iterator<Item = (Trigger<'_>, &Attributes, &[Arm])> {
        let events = self
            .events
            .iter()
            .map(|event| (Trigger::Event(event), &event.attributes, &event.cases.arms[..]));
        let other = self
            .on_other
            .iter()
            .map(|item| (Trigger::Other, &item.attributes, &item.body.arms[..]));
        let tick =
            self.on_tick.iter().map(|item| (Trigger::Tick, &item.attributes, &item.body[..]));
        let finish =
            self.on_finish.iter().map(|item| (Trigger::Finish, &item.attributes, &item.body[..]));
        events.chain(other).chain(tick).chain(finish)
    }

    pub(super) fn arms(&self) -> impl Iterator<Item = (Trigger<'_>, &Arm)> {
        self.handlers().flat_map(|(trigger, _, arms)| arms.iter().map(move |arm| (trigger, arm)))
    }

    pub(super) fn buffered_events(&self) -> impl Iterator<Item = (&Event, &Buffer)> {
        self.events.iter().filter_map(|event| Some((event, event.buffer.as_ref()?)))
    }

    pub(super) fn resumes(&self) -> impl Iterator<Item = (StateIndex, &Mention)> {
        let targets = self.arms().filter_map(|(_, arm)| Some(&arm.change()?.target));
        targets.filter_map(|target| match target.named {
            Named::Parent(parent) => Some((parent, target)),
            _ => None,
        })
    }

    pub(super) fn has_multi(&self, kind: MultiKind) -> bool {
        self.multis.iter().any(|multi| multi.kind == kind)
    }

    pub(super) fn can_be_done(&self) -> bool {
        self.arms().any(|(_, arm)| matches!(arm.action, Action::Done(_)))
    }

    pub(super) fn keeps_time(&self) -> bool {
        self.timed.is_some()
            || self.arms().any(|(_, arm)| arm.timer.is_some())
            || self.states.iter().any(|state| state.traits.lasts.is_some())
    }

    pub(super) fn is_timed_by_updates(&self) -> bool {
        self.timed.as_ref().is_some_and(|item| item.body.by_updates)
    }

    pub(super) fn time_binding(&self) -> Option<&Ident> {
        self.timed.as_ref()?.body.binding.as_ref()
    }
}

pub(super) struct State {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    pub(super) field: Ident,
    pub(super) data: Option<Data>,
    pub(super) ty: Type,
    pub(super) value: Option<Expression>,
    pub(super) traits: Traits,
    pub(super) parent: Option<StateIndex>,
    /// How many parents are around it.
    pub(super) depth: usize,
    pub(super) is_leaf: bool,
    /// All the leaves inside it, or itself.
    pub(super) leaves: Range<LeafIndex>,
    pub(super) index: StateIndex,
    /// The place of its first machine among all the inner machines.
    pub(super) first_machine: usize,
    /// Its place when the leaves are counted first, and then the parents.
    pub(super) number: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Named {
    Leaf(LeafIndex),
    Parent(StateIndex),
    Multi(MultiIndex),
}

impl Named {
    pub(super) fn leaves(self, states: &[State], multis: &[Multi]) -> LeafSet {
        match self {
            Self::Leaf(leaf) => LeafSet::of([leaf]),
            Self::Parent(parent) => LeafSet::of_run(states[parent].leaves.clone()),
            Self::Multi(multi) => multis[multi].leaves.clone(),
        }
    }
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
    pub(super) kind: MultiKind,
    pub(super) margin: Option<Clause>,
    pub(super) members: Vec<Member>,
    /// What a choice goes through. For an ordered multi, the ordered ones among its members are
    /// flattened, and later repeats dropped. For any other, these are its members.
    pub(super) entries: Vec<Entry>,
    /// The leaves that a choice may enter, in the written order.
    pub(super) candidates: Vec<Candidate>,
    /// Those, and the later steps of sequences.
    pub(super) leaves: LeafSet,
    /// The first auto multi or sequence that it is or has in it, at any depth.
    pub(super) first_auto_or_sequence: Option<MultiIndex>,
}

pub(super) struct Member {
    pub(super) target: Mention,
    pub(super) figure: Option<Expression>,
}

#[derive(Clone)]
pub(super) struct Entry {
    /// With its name in the list that has it.
    pub(super) target: Mention,
    /// The outermost auto multi that flattening hid.
    pub(super) watcher: Option<MultiIndex>,
    /// Whether it is a member itself, or the last entry of one.
    pub(super) ends_member: bool,
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) leaf: LeafIndex,
    /// The leaf's name in the list that has it.
    pub(super) word: Ident,
}

pub(super) struct Event {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    pub(super) payload: Payload,
    pub(super) buffer: Option<Buffer>,
    pub(super) cases: Cases,
}

/// Arms of which the first that matches decides.
pub(super) struct Cases {
    pub(super) arms: Vec<Arm>,
    /// The leaves that no arm is sure to match.
    pub(super) missed: LeafSet,
}

pub(super) struct Arm {
    pub(super) attributes: Attributes,
    /// Its pattern's tokens, for an error to underline.
    pub(super) pattern: TokenStream,
    /// The names in its pattern. Empty for `_`.
    pub(super) names: Vec<(Alternative, Named)>,
    /// The leaves in which it can match. For an event's, those that earlier arms leave to it.
    pub(super) reach: LeafSet,
    pub(super) timer: Option<Timer>,
    pub(super) condition: Option<Expression>,
    pub(super) action: Action,
}

impl Arm {
    pub(super) fn is_conditional(&self) -> bool {
        self.timer.is_some() || self.condition.is_some()
    }

    /// The name that its pattern gives to the leaf's data.
    pub(super) fn binding(&self) -> Option<&Binding> {
        self.names.first()?.0.data.as_ref()?.as_ref()
    }

    /// The parent whose clock its timer reads.
    pub(super) fn timed_parent(&self) -> Option<StateIndex> {
        match (&self.timer, &self.names[..]) {
            (Some(_), &[(_, Named::Parent(parent))]) => Some(parent),
            _ => None,
        }
    }

    pub(super) fn timer(&self, kind: TimerKind) -> Option<&Clause> {
        self.timer.as_ref().filter(|timer| timer.kind == kind).map(|timer| &timer.clause)
    }

    pub(super) fn change(&self) -> Option<&Change> {
        match &self.action {
            Action::Change(change) => Some(change),
            _ => None,
        }
    }

    /// Whether it has a block, or the expression in `Leaf(EXPR)`.
    pub(super) fn has_code(&self) -> bool {
        self.block().is_some() || self.change().is_some_and(|change| change.data.is_some())
    }

    /// Its block, unless that is empty.
    pub(super) fn block(&self) -> Option<&Block> {
        let block = match &self.action {
            Action::Change(change) => change.block.as_ref(),
            Action::Done(block) => block.as_ref(),
            Action::Block(block) => Some(block),
            _ => None,
        };
        block.filter(|block| !block.statements.is_empty())
    }
}

pub(super) enum Action {
    Change(Box<Change>),
    Block(Block),
    Finish(Span),
    Wait(Span),
    /// Each machine with its place in [`Machine::runs`].
    Pass {
        word: Span,
        machines: Vec<(Ident, usize)>,
    },
    Done(Option<Block>),
}

pub(super) struct Change {
    pub(super) manner: Manner,
    /// A parent is resumed.
    pub(super) target: Mention,
    pub(super) says_only: bool,
    /// The expression in `Leaf(EXPR)`.
    pub(super) data: Option<Expression>,
    pub(super) block: Option<Block>,
}
