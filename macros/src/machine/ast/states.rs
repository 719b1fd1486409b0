//! The entries of `states { .. }`.

use proc_macro2::{Ident, Span, TokenStream};

use super::{Attributes, Clause};
use crate::syntax::{Expression, Type};

pub(crate) struct State {
    pub(crate) attributes: Attributes,
    pub(crate) name: Ident,
    pub(crate) data: Option<Data>,
    pub(crate) ty: Type,
    pub(crate) value: Option<Expression>,
    pub(crate) traits: Traits,
    /// `Some` for a parent.
    pub(crate) children: Option<Vec<State>>,
}

/// The type in `Loading(Level)`, or that of a result.
pub(crate) struct Data {
    pub(crate) ty: Type,
    pub(crate) text: String,
}

/// What may follow a state's type and value.
#[derive(Default)]
pub(crate) struct Traits {
    pub(crate) lasts: Option<Clause>,
    /// Whether that is a range to draw from.
    pub(crate) lasts_at_random: bool,
    /// A parent's own.
    pub(crate) default: Option<Ident>,
    pub(crate) cooldown: Option<Clause>,
    pub(crate) is_final: bool,
    pub(crate) runs: Vec<Run>,
}

/// One machine in `runs(..)`.
pub(crate) struct Run {
    pub(crate) attributes: Attributes,
    pub(crate) restart: Restart,
    pub(crate) name: Ident,
    pub(crate) ty: Type,
    pub(crate) place: Option<Place>,
    pub(crate) value: Option<Expression>,
}

#[derive(Clone, Copy)]
pub(crate) enum Restart {
    Afresh,
    Resume(Span),
    Pause(Span),
}

/// What follows `with`.
pub(crate) struct Place {
    /// With the context as `(*__context)`, and the host's data as `(*__data)`.
    pub(crate) tokens: TokenStream,
    pub(crate) uses_data: bool,
    /// Its last token.
    pub(crate) end: Span,
}
