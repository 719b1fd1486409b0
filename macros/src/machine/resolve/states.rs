//! Lays the tree of states out as a list.

use super::{MAX_DEPTH, once};
use crate::errors::Errors;
use crate::machine::ast::{self, Attributes, Item};
use crate::machine::model::{State, StateIndex};
use crate::machine::naming;

/// Returns the attributes of `states` and at least one state, or `None` if there is no going on.
pub(super) fn flatten(
    mut items: Vec<Item<Vec<ast::State>>>,
    errors: &mut Errors,
) -> Option<(Attributes, Vec<State>)> {
    // The states of a second list are kept, or each use of them would be an error too.
    let written: Vec<_> = items.iter_mut().flat_map(|item| item.body.drain(..)).collect();
    let item = once(items, "states", errors)?;
    if written.is_empty() {
        errors.at(item.keyword, "a machine needs at least one state; add one between the braces");
        return None;
    }
    let mut states = Vec::new();
    append(written, None, 0, &mut states, errors)?;
    let (leaves, parents): (Vec<_>, Vec<_>) = states.iter_mut().partition(|state| state.is_leaf);
    for (number, state) in leaves.into_iter().chain(parents).enumerate() {
        state.number = number;
    }
    Some((item.attributes, states))
}

fn append(
    written: Vec<ast::State>,
    parent: Option<StateIndex>,
    depth: usize,
    states: &mut Vec<State>,
    errors: &mut Errors,
) -> Option<()> {
    for ast::State { attributes, name, data, ty, value, traits, children } in written {
        if depth > MAX_DEPTH {
            let message =
                format!("`{name}` is inside more than {MAX_DEPTH} parents; nest it less deeply");
            errors.at(name.span(), message);
            return None;
        }
        if children.as_ref().is_some_and(Vec::is_empty) {
            let message =
                format!("the parent `{name}` is empty; add a state to it, or remove its braces");
            errors.at(name.span(), message);
        }
        let (index, children) = (states.len(), children.unwrap_or_default());
        let (field, is_leaf) = (naming::field(&name), children.is_empty());
        // A parent's own end is not known yet, but its first child starts where it does.
        let first = states.last().map_or(0, |last| last.leaves.end);
        let leaves = first..first + usize::from(is_leaf);
        let first_machine =
            states.last().map_or(0, |last| last.first_machine + last.traits.runs.len());
        states.push(State {
            attributes,
            name,
            field,
            data,
            ty,
            value,
            traits,
            parent,
            depth,
            is_leaf,
            leaves,
            index,
            target: None,
            first_machine,
            number: 0,
        });
        append(children, Some(index), depth + 1, states, errors)?;
        states[index].leaves.end = states.last().map_or(first, |last| last.leaves.end);
    }
    Some(())
}
