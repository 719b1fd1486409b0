//! An arm, and what it does.

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;

use super::states::{Mention, Named, StateIndex};
use crate::machine::ast::{
    Alternative, Attributes, Binding, Clause, Manner, Message, Timer, TimerKind,
};
use crate::machine::leaf_set::LeafSet;
use crate::syntax::{Block, Expression, Let, Link, words};

pub(crate) struct Arm {
    pub(crate) attributes: Attributes,
    /// Its pattern's tokens, for an error to underline.
    pub(crate) pattern: TokenStream,
    /// The names in its pattern. Empty for `_`.
    pub(crate) names: Vec<(Alternative, Named)>,
    /// The leaves in which it can match. For an event's, those that earlier arms leave to it.
    pub(crate) reach: LeafSet,
    pub(crate) timer: Option<Timer>,
    pub(crate) condition: Option<Expression>,
    pub(crate) action: Action,
    /// Whether its action is an empty block that stands in for one with an error.
    pub(crate) is_mended: bool,
}

impl Arm {
    pub(crate) fn is_conditional(&self) -> bool {
        self.timer.is_some() || self.condition.is_some()
    }

    pub(crate) fn lets(&self) -> impl Iterator<Item = &Let> {
        self.condition.iter().flat_map(|condition| &condition.links).filter_map(|link| match link {
            Link::Let(binding) => Some(binding),
            Link::Test(_) => None,
        })
    }

    /// Whether its code uses something that this `let` binds.
    pub(crate) fn uses(&self, binding: &Let) -> bool {
        let code = self.action.code();
        binding.bindings.iter().any(|name| words::is_mentioned(name, &code))
    }

    pub(crate) fn names_parent(&self, parent: StateIndex) -> bool {
        self.names.iter().any(|&(_, named)| named == Named::Parent(parent))
    }

    pub(crate) fn is_lone_block(&self) -> bool {
        matches!(self.action, Action::Block(_))
    }

    /// Whether it goes by a tick's span, if it is in `on tick`.
    pub(crate) fn is_timed_block(&self) -> bool {
        self.is_lone_block()
            && self.timer.as_ref().is_some_and(|timer| timer.kind != TimerKind::After)
    }

    /// The name that its pattern gives to the leaf's data.
    pub(crate) fn binding(&self) -> Option<&Binding> {
        self.names.first()?.0.data.as_ref()?.as_ref()
    }

    /// The parent whose clock its timer reads.
    pub(crate) fn timed_parent(&self) -> Option<StateIndex> {
        match (&self.timer, &self.names[..]) {
            (Some(_), &[(_, Named::Parent(parent))]) => Some(parent),
            _ => None,
        }
    }

    pub(crate) fn timer(&self, kind: TimerKind) -> Option<&Clause> {
        self.timer.as_ref().filter(|timer| timer.kind == kind).map(|timer| &timer.clause)
    }

    pub(crate) fn change(&self) -> Option<&Change> {
        match self.action.last() {
            Action::Change(change) => Some(change),
            _ => None,
        }
    }

    /// Whether it has a block, or the expression in `Leaf(EXPR)` or `done(EXPR)`.
    pub(crate) fn has_code(&self) -> bool {
        self.action.block().is_some() || self.action.value().is_some()
    }
}

pub(crate) enum Action {
    Change(Box<Change>),
    Block(Block),
    Finish(Span, Option<Block>),
    Wait(Span),
    Pass { word: Span, deliveries: Vec<Delivery>, otherwise: Option<Box<Action>> },
    Done { word: Span, result: Option<Expression>, block: Option<Block> },
}

/// One machine in `pass(..)`.
pub(crate) struct Delivery {
    pub(crate) machine: Ident,
    /// Its place among the inner machines.
    pub(crate) inner: usize,
    /// `None` for the event that is being handled.
    pub(crate) event: Option<Message>,
}

impl Action {
    /// Where an error about it belongs.
    pub(crate) fn word(&self) -> Span {
        match self {
            Self::Change(change) => change.target.word.span(),
            Self::Block(block) => block.braces,
            Self::Finish(word, _)
            | Self::Wait(word)
            | Self::Pass { word, .. }
            | Self::Done { word, .. } => *word,
        }
    }

    /// Itself, and what comes after each `else`.
    pub(crate) fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |action| match action {
            Self::Pass { otherwise, .. } => otherwise.as_deref(),
            _ => None,
        })
    }

    pub(crate) fn last(&self) -> &Self {
        self.chain().last().unwrap_or(self)
    }

    pub(crate) fn deliveries(&self) -> impl Iterator<Item = &Delivery> {
        self.chain().flat_map(|action| {
            if let Self::Pass { deliveries, .. } = action { &deliveries[..] } else { &[] }
        })
    }

    /// Its block, unless that is empty.
    pub(crate) fn block(&self) -> Option<&Block> {
        let block = match self.last() {
            Self::Change(change) => change.block.as_ref(),
            Self::Done { block, .. } | Self::Finish(_, block) => block.as_ref(),
            Self::Block(block) => Some(block),
            _ => None,
        };
        block.filter(|block| !block.statements.is_empty())
    }

    /// The expression in `Leaf(EXPR)` or `done(EXPR)`.
    pub(crate) fn value(&self) -> Option<&Expression> {
        match self.last() {
            Self::Change(change) => change.data.as_ref(),
            Self::Done { result, .. } => result.as_ref(),
            _ => None,
        }
    }

    /// All the user's code in it, to look for names in.
    pub(crate) fn code(&self) -> TokenStream {
        let arguments = self.deliveries().flat_map(Delivery::arguments).chain(self.value());
        arguments
            .map(ToTokens::to_token_stream)
            .chain(self.block().map(|block| block.statements.clone()))
            .collect()
    }
}

impl Delivery {
    pub(crate) fn arguments(&self) -> impl Iterator<Item = &Expression> {
        self.event.iter().flat_map(|event| event.arguments.iter().flatten())
    }
}

pub(crate) struct Change {
    pub(crate) manner: Manner,
    /// A parent is resumed.
    pub(crate) target: Mention,
    pub(crate) says_only: bool,
    /// The expression in `Leaf(EXPR)`.
    pub(crate) data: Option<Expression>,
    pub(crate) block: Option<Block>,
}
