//! A machine whose names have become indices. Nothing changes it after `resolve`.

mod arms;
mod handlers;
mod inner_time;
mod states;

use proc_macro2::Ident;

pub(super) use self::arms::{Action, Arm, Change, Delivery};
pub(super) use self::handlers::{Cases, Event, News, Trigger};
pub(super) use self::states::{
    Candidate, Entry, LeafIndex, Member, Mention, Multi, MultiIndex, Named, State, StateIndex,
};
use super::ast::{
    Attributes, Buffer, Header, Item, Manner, MultiKind, Observer, OwnEvents, Run, Timed, View,
};
use super::leaf_set::LeafSet;
use crate::syntax::Expression;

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
    pub(super) news: Vec<News>,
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

impl Machine {
    /// Whether we implement this trait of serde's for it, as we do unless a type of the user's stands in.
    pub(crate) fn implements(&self, name: &str) -> bool {
        let own = &self.header.attributes;
        let stand_ins: &[_] = if name == "Serialize" { &["into"] } else { &["from", "try_from"] };
        cfg!(feature = "serde")
            && own.derive(name).is_some()
            && stand_ins.iter().all(|option| own.serde_option(option).is_none())
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.implements("Serialize") || self.implements("Deserialize")
    }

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
        let news =
            self.news.iter().map(|news| (Trigger::News(news), &news.attributes, &news.arms[..]));
        let in_turn = [
            (Trigger::Tick, &self.on_tick),
            (Trigger::Finish, &self.on_finish),
            (Trigger::Enter, &self.on_enter),
            (Trigger::Exit, &self.on_exit),
        ];
        let in_turn = in_turn.into_iter().filter_map(|(trigger, item)| {
            item.as_ref().map(|item| (trigger, &item.attributes, &item.body[..]))
        });
        events.chain(other).chain(in_turn).chain(news)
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
        self.arms().any(|(_, arm)| matches!(arm.action.last(), Action::Done { .. }))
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
