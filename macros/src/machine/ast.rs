//! A declaration as it was written, less whatever `#[cfg]` has disabled.

use proc_macro2::{Ident, Span, TokenStream};

use crate::syntax::{Generics, OpenType};

pub(super) struct Declaration {
    pub(super) header: Header,
    pub(super) items: Items,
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
    pub(super) on_tick: Vec<Item<Vec<Arm>>>,
    pub(super) on_finish: Vec<Item<Vec<Arm>>>,
    pub(super) observe: Vec<Item<Observer>>,
    pub(super) views: Vec<View>,
    pub(super) enums: Vec<Item<Ident>>,
    pub(super) timed: Vec<Item<()>>,
    /// The states and multis that `#[cfg]` has disabled.
    pub(super) disabled: Vec<Ident>,
}

pub(super) struct Item<T> {
    pub(super) attributes: Attributes,
    pub(super) keyword: Span,
    pub(super) body: T,
}

/// With `cfg` and `cfg_attr` settled.
#[derive(Default)]
pub(super) struct Attributes {
    pub(super) derives: Vec<Derive>,
    pub(super) others: Vec<Attribute>,
    /// How many of `others` came before the first derive. An attribute macro may care.
    pub(super) before_derives: usize,
}

impl Attributes {
    pub(super) fn derive(&self, name: &str) -> Option<&Derive> {
        self.derives.iter().find(|derive| derive.name == name)
    }
}

#[derive(Clone)]
pub(super) struct Derive {
    pub(super) path: TokenStream,
    /// The path's last word.
    pub(super) name: Ident,
}

pub(super) struct Attribute {
    /// The path's first word.
    pub(super) name: Ident,
    /// All that is between the brackets.
    pub(super) meta: TokenStream,
}

pub(super) struct State {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    pub(super) ty: StateType,
    pub(super) value: Option<TokenStream>,
    /// `Some` for a parent.
    pub(super) children: Option<Vec<State>>,
}

pub(super) struct StateType {
    pub(super) tokens: TokenStream,
    pub(super) kind: TypeKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TypeKind {
    /// `()`, which is known to have no hooks.
    Unit,
    /// A parameter of the machine, or a path from one. Only a use of the machine shows its hooks.
    Parameter,
    Named,
}

pub(super) struct Multi {
    pub(super) attributes: Attributes,
    pub(super) is_auto: bool,
    pub(super) name: Ident,
    pub(super) members: Vec<Ident>,
}

pub(super) struct Event {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    pub(super) payload: Vec<Payload>,
    pub(super) buffer: Option<TokenStream>,
    pub(super) arms: Vec<Arm>,
}

pub(super) struct Payload {
    pub(super) name: Ident,
    pub(super) ty: TokenStream,
}

pub(super) struct Arm {
    pub(super) attributes: Attributes,
    pub(super) pattern: Pattern,
    pub(super) after: Option<After>,
    pub(super) condition: Option<TokenStream>,
    pub(super) action: Action,
}

impl Arm {
    pub(super) fn is_conditional(&self) -> bool {
        self.after.is_some() || self.condition.is_some()
    }

    /// Its block, unless that is empty.
    pub(super) fn block(&self) -> Option<&Block> {
        match &self.action {
            Action::Change { block: Some(block), .. } | Action::Block(block) => {
                Some(block).filter(|block| !block.statements.is_empty())
            }
            _ => None,
        }
    }
}

pub(super) enum Pattern {
    Any(Span),
    Names(Vec<Ident>),
}

pub(super) struct After {
    pub(super) keyword: Span,
    pub(super) time: TokenStream,
}

pub(super) enum Action {
    Change { manner: Manner, aim: Aim, name: Ident, block: Option<Block> },
    Block(Block),
    Finish(Span),
    Wait(Span),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    Set,
    Reset,
    Cancel,
    Force,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Target,
    Only,
    Resume,
}

pub(super) struct Block {
    pub(super) braces: Span,
    pub(super) inner_attributes: TokenStream,
    pub(super) statements: TokenStream,
}

pub(super) struct Observer {
    /// `None` for `_`.
    pub(super) binding: Option<Ident>,
    pub(super) block: Block,
}

pub(super) struct View {
    pub(super) attributes: Attributes,
    pub(super) name: Ident,
    /// In parentheses if `&` would need them.
    pub(super) ty: TokenStream,
}
