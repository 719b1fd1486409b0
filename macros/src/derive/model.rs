//! A state, as its attributes describe it.

use proc_macro2::{Ident, TokenStream};

use crate::syntax::{Generics, OpenType};

pub(super) struct State {
    pub(super) name: Ident,
    pub(super) generics: Generics,
    pub(super) runtime: Option<TokenStream>,
    pub(super) context: Option<OpenType>,
    pub(super) machine: Option<OpenType>,
    pub(super) priority: Option<TokenStream>,
    pub(super) speed: Option<TokenStream>,
    pub(super) hooks: Vec<Listing>,
    pub(super) fields: Vec<Field>,
    /// Whether a field says `default`, even if what follows it is wrong.
    pub(super) has_default: bool,
}

impl State {
    pub(super) fn listing(&self, hook: Hook) -> Option<&Listing> {
        self.hooks.iter().find(|listing| listing.hook == hook)
    }

    /// The hook's listing, unless it says `skip`.
    pub(super) fn hook(&self, hook: Hook) -> Option<&Listing> {
        self.listing(hook).filter(|listing| listing.form != Form::Skip)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hook {
    CanEnter,
    CanStay,
    CanExit,
    OnEnter,
    OnExit,
    Update,
    OnValidate,
}

impl Hook {
    pub(super) const ALL: [Self; 7] = [
        Self::CanEnter,
        Self::CanStay,
        Self::CanExit,
        Self::OnEnter,
        Self::OnExit,
        Self::Update,
        Self::OnValidate,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::CanEnter => "can_enter",
            Self::CanStay => "can_stay",
            Self::CanExit => "can_exit",
            Self::OnEnter => "on_enter",
            Self::OnExit => "on_exit",
            Self::Update => "update",
            Self::OnValidate => "on_validate",
        }
    }

    /// What may follow it in parentheses.
    pub(super) fn forms(self) -> &'static [(&'static str, Form)] {
        const ALL: &[(&str, Form)] = &[
            ("skip", Form::Skip),
            ("change", Form::WithChange),
            ("never", Form::Never),
            ("higher_priority", Form::HigherPriority),
        ];
        match self {
            Self::CanExit => ALL,
            Self::CanEnter | Self::OnEnter | Self::OnExit => &ALL[..2],
            Self::CanStay | Self::Update | Self::OnValidate => &ALL[..1],
        }
    }
}

/// A hook in `#[state(..)]`.
pub(super) struct Listing {
    pub(super) word: Ident,
    pub(super) hook: Hook,
    pub(super) form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Plain,
    WithChange,
    Skip,
    Never,
    HigherPriority,
}

pub(super) struct Field {
    /// Its name, or its index in a tuple struct.
    pub(super) member: TokenStream,
    pub(super) ty: TokenStream,
    pub(super) default: Option<TokenStream>,
    pub(super) range: Range,
}

#[derive(Default)]
pub(super) struct Range {
    pub(super) lower: Option<TokenStream>,
    pub(super) upper: Option<TokenStream>,
}
