//! Whether a host's expression may read the clocks or cooldowns of its machines, which time moves
//! with no change that the host could hear of.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;

use super::Machine;
use crate::syntax::{Expression, words};

/// The methods of a machine whose answer only a change, or a block or hook, can alter.
const TIMELESS: &[&str] = &[
    "current",
    "following",
    "is_buffering",
    "is_done",
    "is_finished",
    "movement_speed_multiplier",
    "priority",
    "watching",
];

impl Machine {
    /// It cannot if each `self` in it leads straight to a state, or to one of those methods.
    pub(crate) fn may_read_inner_time(&self, expression: &Expression) -> bool {
        self.runs().next().is_some() && self.has_open_self(expression.to_token_stream())
    }

    /// The same for all that a tick reads outside the arms.
    pub(crate) fn figures_may_read_inner_time(&self) -> bool {
        let durations = self.states.iter().filter_map(|state| state.traits.lasts.as_ref());
        let margins = self.multis.iter().filter_map(|multi| multi.margin.as_ref());
        let figures = self
            .multis
            .iter()
            .flat_map(|multi| &multi.members)
            .filter_map(|member| member.figure.as_ref());
        let mut all = durations
            .chain(margins)
            .map(|clause| &clause.expression)
            .chain(figures)
            .chain(self.time_scale.iter().map(|item| &item.body));
        self.runs().next().is_some()
            && all.any(|expression| self.has_open_self(expression.to_token_stream()))
    }

    fn has_open_self(&self, code: TokenStream) -> bool {
        let trees: Vec<_> = code.into_iter().collect();
        let member = |index: usize| match trees.get(index..index + 2) {
            Some([dot, TokenTree::Ident(name)]) if words::is_punct(dot, '.') => {
                Some(words::text(name))
            }
            _ => None,
        };
        trees.iter().enumerate().any(|(index, tree)| match tree {
            TokenTree::Group(group) => self.has_open_self(group.stream()),
            _ if words::is_word(tree, &["self"]) => member(index + 1).is_none_or(|field| {
                let is_state = self.states.iter().any(|state| words::text(&state.field) == field);
                let is_timeless =
                    member(index + 3).is_some_and(|method| TIMELESS.contains(&method.as_str()));
                !(is_state
                    || is_timeless && self.runs().any(|(_, run)| words::text(&run.name) == field))
            }),
            _ => false,
        })
    }
}
