//! A declaration as it was written, less whatever `#[cfg]` has disabled.

mod arms;
mod attributes;
mod states;

use proc_macro2::{Ident, Span, TokenStream};

pub(super) use arms::*;
pub(super) use attributes::*;
pub(super) use states::*;

use crate::syntax::{Block, Expression, Generics, OpenType, Type};

pub(super) struct Declaration {
    pub(super) header: Header,
    pub(super) items: Items,
}

/// A macro cannot evaluate `cfg`, so it calls itself again under the predicate and under its
/// negation. The answers so far come back in front of the declaration: `@cfg(true false)`.
pub(super) struct Question {
    pub(super) runtime: Option<TokenStream>,
    pub(super) answers: Vec<bool>,
    pub(super) predicate: TokenStream,
    pub(super) declaration: TokenStream,
}

/// The least that a stub needs.
#[derive(Clone)]
pub(super) struct Title {
    pub(super) visibility: TokenStream,
    pub(super) name: Ident,
}

pub(super) struct Header {
    pub(super) runtime: Option<TokenStream>,
    pub(super) attributes: Attributes,
    pub(super) title: Title,
    pub(super) generics: Generics,
    pub(super) context: Option<Context>,
    /// The type after `->`.
    pub(super) result: Option<Data>,
}

impl Header {
    pub(super) fn context_binding(&self) -> Option<&Ident> {
        self.context.as_ref()?.binding.as_ref()
    }
}

pub(super) struct Context {
    /// `None` for `_`.
    pub(super) binding: Option<Ident>,
    pub(super) ty: OpenType,
}

/// Items that may stand only once are lists too: counting them is for `resolve`.
#[derive(Default)]
pub(super) struct Items {
    pub(super) states: Vec<Item<Vec<State>>>,
    pub(super) multis: Vec<Multi>,
    pub(super) default: Vec<Item<Ident>>,
    pub(super) initial: Vec<Item<Ident>>,
    pub(super) events: Vec<Event>,
    pub(super) news: Vec<News>,
    pub(super) own_events: Vec<Item<OwnEvents>>,
    pub(super) on_other: Vec<Item<Vec<Arm>>>,
    pub(super) on_tick: Vec<Item<Vec<Arm>>>,
    pub(super) on_finish: Vec<Item<Vec<Arm>>>,
    pub(super) on_enter: Vec<Item<Vec<Arm>>>,
    pub(super) on_exit: Vec<Item<Vec<Arm>>>,
    pub(super) time_scale: Vec<Item<Expression>>,
    pub(super) observe: Vec<Item<Observer>>,
    pub(super) views: Vec<View>,
    pub(super) enums: Vec<Item<Ident>>,
    pub(super) timed: Vec<Item<Timed>>,
    pub(super) strict: Vec<Item<Vec<(Manner, Ident)>>>,
    pub(super) settings: Vec<Item<()>>,
    /// The states, multis and inner machines that `#[cfg]` has disabled.
    pub(super) disabled: Vec<Ident>,
}

pub(super) struct Item<T> {
    pub(super) attributes: Attributes,
    pub(super) keyword: Span,
    pub(super) body: T,
}

impl<T> Item<T> {
    pub(super) fn map<U>(self, change: impl FnOnce(T) -> U) -> Item<U> {
        Item { attributes: self.attributes, keyword: self.keyword, body: change(self.body) }
    }
}

/// A keyword and the expression in its parentheses, such as `lasts(9)`.
pub(super) struct Clause {
    pub(super) keyword: Span,
    pub(super) expression: Expression,
}

pub(super) struct Multi {
    pub(super) attributes: Attributes,
    pub(super) is_auto: bool,
    pub(super) kind: MultiKind,
    pub(super) name: Ident,
    pub(super) margin: Option<Clause>,
    /// Each with its score or weight.
    pub(super) members: Vec<(Ident, Option<Expression>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MultiKind {
    Ordered,
    Best,
    Random,
    Sequence,
}

impl MultiKind {
    /// As a message names it.
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Ordered => "multi",
            Self::Best => "best multi",
            Self::Random => "random multi",
            Self::Sequence => "sequence",
        }
    }
}

pub(super) struct Event {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    pub(super) payload: Payload,
    pub(super) buffer: Option<Buffer>,
    pub(super) arms: Vec<Arm>,
}

/// `on dial.Slow` or `on dial.done(result: Type)`.
pub(super) struct News {
    pub(super) attributes: Attributes,
    pub(super) machine: Ident,
    pub(super) word: Ident,
    pub(super) payload: Payload,
    pub(super) arms: Vec<Arm>,
}

#[derive(Default)]
pub(super) struct Payload {
    pub(super) parts: Vec<Part>,
    /// Its braces, if it is that of a struct variant.
    pub(super) braces: Option<Span>,
}

/// One name and type of a payload.
pub(super) struct Part {
    pub(super) attributes: Attributes,
    /// `None` for `_`.
    pub(super) binding: Option<Binding>,
    pub(super) ty: Type,
    /// Where it first borrows, if it does.
    pub(super) borrow: Option<Span>,
}

pub(super) struct Buffer {
    pub(super) time: Expression,
    pub(super) is_apart: bool,
}

/// `events Input;`
pub(super) struct OwnEvents {
    pub(super) ty: Type,
    pub(super) static_ty: Type,
    pub(super) elided_ty: Type,
    /// With no generic arguments, to which a variant can be joined.
    pub(super) path: TokenStream,
    pub(super) name: Span,
    pub(super) borrows: bool,
}

/// `timed(name) by updates;`
pub(super) struct Timed {
    pub(super) binding: Option<Ident>,
    pub(super) by_updates: bool,
}

pub(super) struct Observer {
    /// `None` for `_`.
    pub(super) binding: Option<Ident>,
    pub(super) block: Block,
}

pub(super) struct View {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    pub(super) ty: Type,
}

/// The states, multis and inner machines by name, as far as they could be read.
#[derive(Default)]
pub(crate) struct Names {
    pub(crate) declared: Vec<Ident>,
    /// The words that stand where one of those belongs.
    pub(crate) mentioned: Vec<Ident>,
}
