//! The `match`es that reach the hooks of a leaf's parents, in order.

use proc_macro2::{Ident, TokenStream};

use super::writer::Writer;
use crate::emit::code;
use crate::machine::model::StateIndex;
use crate::machine::naming;
use crate::syntax::words;

/// Neighbouring leaves that have the same parents.
struct Family {
    /// Innermost first, and only those with hooks.
    parents: Vec<StateIndex>,
    leaves: Vec<StateIndex>,
}

fn families(w: &Writer) -> Vec<Family> {
    let mut families: Vec<Family> = Vec::new();
    for (leaf, _) in w.model.leaves() {
        let parents: Vec<_> =
            w.model.parents_of(leaf).filter(|&parent| w.has_hooks(parent)).collect();
        match families.last_mut() {
            Some(family) if family.parents == parents => family.leaves.push(leaf),
            _ => families.push(Family { parents, leaves: vec![leaf] }),
        }
    }
    families
}

/// What the statement for one parent is made of.
struct Parent<'a> {
    hooks: TokenStream,
    field: &'a Ident,
    name: String,
    /// The id's `in_*` method.
    contains: Ident,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Inward,
    Outward,
}

pub(super) fn all(w: &Writer) -> TokenStream {
    let families = families(w);
    if families.iter().all(|family| family.parents.is_empty()) {
        return code!();
    }
    let (id, context, states, inline) = (&w.id, &w.context, &w.states.ty, w.inline_if_optimised());
    let each = |direction, statement: &dyn Fn(Parent) -> TokenStream| {
        match_family(w, &families, direction, statement)
    };

    let admit = each(Direction::Inward, &|Parent { hooks, field, name, .. }| {
        let agrees = code!(#hooks::ask::<__GUARD>(&states.#field, context, change));
        code!(if !#agrees { return __ms::Some(#name); })
    });
    let release = each(Direction::Outward, &|Parent { hooks, field, name, contains }| {
        let agrees = code!(#hooks::ask::<{ __ms::CAN_EXIT }>(&states.#field, context, change));
        code!(if !change.next().#contains() && !#agrees { return __ms::Some(#name); })
    });
    let exit = each(Direction::Outward, &|Parent { hooks, field, contains, .. }| {
        let run = code!(#hooks::run::<{ __ms::ON_EXIT }>(&mut states.#field, context, change));
        code!(if !change.next().#contains() { #run; })
    });
    let enter = each(Direction::Inward, &|Parent { hooks, field, contains, .. }| {
        let run = code!(#hooks::run::<{ __ms::ON_ENTER }>(&mut states.#field, context, change));
        code!(if !change.previous().is_some_and(#id::#contains) { #run; })
    });
    let update = each(Direction::Inward, &|Parent { hooks, field, .. }| {
        let finishes = code!(#hooks::step(&mut states.#field, context));
        code!(finished |= #finishes;)
    });

    let reading =
        code!(states: &#states, leaf: #id, context: &#context, change: &__ms::Change<Self>);
    let writing = code!(states: &mut #states, leaf: #id, context: &mut #context);
    code! {
        const HAS_PARENTS: bool = true;

        #inline
        fn parents_admit<const __GUARD: u8>(#reading) -> __ms::ParentVeto {
            #admit
            __ms::None
        }

        #inline
        fn parents_release(#reading) -> __ms::ParentVeto {
            #release
            __ms::None
        }

        #inline
        fn exit_parents(#writing, change: &__ms::Change<Self>) { #exit }

        #inline
        fn enter_parents(#writing, change: &__ms::Change<Self>) { #enter }

        #inline
        fn update_parents(#writing) -> bool {
            let mut finished = false;
            #update
            finished
        }
    }
}

fn match_family(
    w: &Writer,
    families: &[Family],
    direction: Direction,
    statement: &dyn Fn(Parent) -> TokenStream,
) -> TokenStream {
    let arms = families.iter().map(|Family { parents, leaves }| {
        let mut parents = parents.clone();
        if direction == Direction::Inward {
            parents.reverse();
        }
        let statements = parents.into_iter().map(|index| {
            let parent = w.state(index);
            let (name, contains) = (words::text(&parent.name), naming::membership(&parent.name));
            statement(Parent { hooks: w.hooks(index), field: &parent.field, name, contains })
        });
        let leaves = leaves.iter().map(|&leaf| w.leaf_id(leaf));
        code!(#(#leaves)|* => { #(#statements)* })
    });
    code!(match leaf { #(#arms)* })
}
