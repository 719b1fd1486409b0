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
    /// Sequences too, and after them each parent that has a default, as a list of that one target.
    pub(super) multis: Vec<Multi>,
    pub(super) default: Item<Mention>,
    pub(super) initial: Option<Item<Mention>>,
    pub(super) events: Vec<Event>,
    pub(super) own_events: Option<Item<OwnEvents>>,
    pub(super) on_other: Option<Item<Cases>>,
    pub(super) on_tick: Option<Item<Vec<Arm>>>,
    pub(super) on_finish: Option<Item<Vec<Arm>>>,
    pub(super) on_enter: Option<Item<Vec<Arm>>>,
    pub(super) on_exit: Option<Item<Vec<Arm>>>,
    pub(super) time_scale: Option<Item<Expression>>,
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
    Enter,
    Exit,
}

impl Trigger<'_> {
    /// Whether its arms are hooks, in whose patterns a parent stands for itself and not its leaves.
    pub(super) fn is_hook(self) -> bool {
        matches!(self, Self::Enter | Self::Exit)
    }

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
        self.outward(Some(self.leaves[leaf]))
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
        let in_turn = [
            (Trigger::Tick, &self.on_tick),
            (Trigger::Finish, &self.on_finish),
            (Trigger::Enter, &self.on_enter),
            (Trigger::Exit, &self.on_exit),
        ];
        let in_turn = in_turn.into_iter().filter_map(|(trigger, item)| {
            item.as_ref().map(|item| (trigger, &item.attributes, &item.body[..]))
        });
        events.chain(other).chain(in_turn)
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

    /// Those that were declared as multis or sequences.
    pub(super) fn declared_multis(&self) -> impl Iterator<Item = &Multi> + Clone {
        self.multis.iter().filter(|multi| multi.parent.is_none())
    }

    /// A parent's own default.
    pub(super) fn default_of(&self, parent: &State) -> Option<&Mention> {
        Some(&self.multis[parent.target?].members.first()?.target)
    }

    /// The default of the state or of the nearest parent around it, or else the machine's.
    pub(super) fn default_from(&self, state: Option<StateIndex>) -> &Mention {
        self.outward(state).find_map(|state| self.default_of(state)).unwrap_or(&self.default.body)
    }

    /// A state, and then its parents from the inside out.
    pub(super) fn outward(
        &self,
        state: Option<StateIndex>,
    ) -> impl Iterator<Item = &State> + Clone {
        std::iter::successors(state.map(|state| &self.states[state]), |state| {
            Some(&self.states[state.parent?])
        })
    }

    /// The leaf or declared multi that a target stands for, through any parents.
    pub(super) fn behind<'a>(&'a self, mut target: &'a Mention) -> &'a Mention {
        // A cycle, which `resolve` has reported, is cut short.
        for _ in &self.multis {
            let Named::Multi(multi) = target.named else { break };
            let Multi { parent: Some(_), members, .. } = &self.multis[multi] else { break };
            target = members.first().map_or(target, |member| &member.target);
        }
        target
    }

    pub(super) fn all_leaves(&self) -> LeafSet {
        LeafSet::of_run(0..self.leaves.len())
    }

    pub(super) fn has_durations(&self) -> bool {
        self.states.iter().any(|state| state.traits.lasts.is_some())
    }

    pub(super) fn has_parent_defaults(&self) -> bool {
        self.multis.last().is_some_and(|multi| multi.parent.is_some())
    }

    pub(super) fn has_dice(&self) -> bool {
        self.has_multi(MultiKind::Random)
            || self.states.iter().any(|state| state.traits.lasts_at_random)
    }

    pub(super) fn has_multi(&self, kind: MultiKind) -> bool {
        self.multis.iter().any(|multi| multi.kind == kind)
    }

    pub(super) fn can_be_done(&self) -> bool {
        self.arms().any(|(_, arm)| matches!(arm.action, Action::Done(..)))
    }

    pub(super) fn keeps_time(&self) -> bool {
        self.timed.is_some()
            || self.arms().any(|(_, arm)| arm.timer.is_some())
            || self.has_durations()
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
    /// For a parent with a default, the target that it is.
    pub(super) target: Option<MultiIndex>,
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
    /// The parent that it stands for, if it was not declared as a multi.
    pub(super) parent: Option<StateIndex>,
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
    /// The sequence that it would start.
    pub(super) sequence: Option<MultiIndex>,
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
    /// Whether its action is an empty block that stands in for one with an error.
    pub(super) is_mended: bool,
}

impl Arm {
    pub(super) fn is_conditional(&self) -> bool {
        self.timer.is_some() || self.condition.is_some()
    }

    pub(super) fn names_parent(&self, parent: StateIndex) -> bool {
        self.names.iter().any(|&(_, named)| named == Named::Parent(parent))
    }

    pub(super) fn is_lone_block(&self) -> bool {
        matches!(self.action, Action::Block(_))
    }

    /// Whether it goes by a tick's span, if it is in `on tick`.
    pub(super) fn is_timed_block(&self) -> bool {
        self.is_lone_block()
            && self.timer.as_ref().is_some_and(|timer| timer.kind != TimerKind::After)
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
            Action::Done(_, block) | Action::Finish(_, block) => block.as_ref(),
            Action::Block(block) => Some(block),
            _ => None,
        };
        block.filter(|block| !block.statements.is_empty())
    }
}

pub(super) enum Action {
    Change(Box<Change>),
    Block(Block),
    Finish(Span, Option<Block>),
    Wait(Span),
    /// Each machine with its place in [`Machine::runs`].
    Pass {
        word: Span,
        machines: Vec<(Ident, usize)>,
    },
    Done(Span, Option<Block>),
}

impl Action {
    /// Where an error about it belongs.
    pub(super) fn word(&self) -> Span {
        match self {
            Self::Change(change) => change.target.word.span(),
            Self::Block(block) => block.braces,
            Self::Finish(word, _)
            | Self::Wait(word)
            | Self::Pass { word, .. }
            | Self::Done(word, _) => *word,
        }
    }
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
