//! A state, as its attributes describe it.

use proc_macro2::{Ident, Span, TokenStream};

use crate::syntax::{Expression, FieldNames, Generics, OpenType, Type};

pub(super) struct State {
    pub(super) name: Ident,
    pub(super) generics: Generics,
    pub(super) runtime: Option<TokenStream>,
    pub(super) context: Option<OpenType>,
    pub(super) machine: Option<OpenType>,
    pub(super) priority: Option<Expression>,
    pub(super) speed: Option<Expression>,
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
        self.listing(hook).filter(|listing| !listing.says(Modifier::Skip))
    }

    /// Whether any hook's listing says this.
    pub(super) fn says(&self, modifier: Modifier) -> bool {
        self.hooks.iter().any(|listing| listing.says(modifier))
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
    pub(super) fn modifiers(self) -> &'static [Modifier] {
        use Modifier::{Change, HigherPriority, Never, Once, Skip, Time};
        match self {
            Self::CanEnter => &[Skip, Change, Once],
            Self::CanExit => &[Skip, Change, Time, Never, HigherPriority],
            Self::OnEnter => &[Skip, Change],
            Self::OnExit => &[Skip, Change, Time],
            Self::CanStay | Self::Update => &[Skip, Time],
            Self::OnValidate => &[Skip],
        }
    }
}

/// A hook in `#[state(..)]`.
pub(super) struct Listing {
    pub(super) word: Ident,
    pub(super) hook: Hook,
    pub(super) modifiers: Vec<Modifier>,
}

impl Listing {
    pub(super) fn says(&self, modifier: Modifier) -> bool {
        self.modifiers.contains(&modifier)
    }

    /// Whether it is an exit guard that we write, with no method of the user's.
    pub(super) fn is_ready_made(&self) -> bool {
        self.says(Modifier::Never) || self.says(Modifier::HigherPriority)
    }
}

/// A word in a hook's parentheses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Modifier {
    Change,
    Time,
    Once,
    Skip,
    Never,
    HigherPriority,
}

impl Modifier {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Change => "change",
            Self::Time => "time",
            Self::Once => "once",
            Self::Skip => "skip",
            Self::Never => "never",
            Self::HigherPriority => "higher_priority",
        }
    }

    /// Whether it says that there is no method to call, so that no other can go with it.
    pub(super) fn stands_alone(self) -> bool {
        matches!(self, Self::Skip | Self::Never | Self::HigherPriority)
    }
}

pub(super) struct Field {
    /// Its name, or its index in a tuple struct.
    pub(super) member: TokenStream,
    pub(super) names: FieldNames,
    /// Whether serde would load it as its type's default, and not as the struct's.
    pub(super) is_skipped: bool,
    /// A `#[serde(default)]` with no function, on a field that saves have.
    pub(super) serde_default: Option<TokenStream>,
    pub(super) ty: Type,
    pub(super) docs: String,
    pub(super) default: Option<Expression>,
    pub(super) range: Option<Range>,
    pub(super) setting: Option<Setting>,
}

pub(super) enum Range {
    Written {
        lower: Option<Expression>,
        upper: Option<Expression>,
    },
    /// Any other expression, such as a constant.
    Value(Expression),
}

pub(super) struct Setting {
    pub(super) word: Span,
    pub(super) is_nested: bool,
}
