//! The types that a declaration puts in the caller's scope.

use proc_macro2::TokenStream;

use super::attributes::{self, Routing, derives_serde};
use super::docs::{docs_unless_written, overview, quoted};
use super::settings::value_function;
use super::writer::{Generated, Writer};
use crate::emit::{code, declared};
use crate::machine::ast::Attributes;
use crate::machine::model::{Event, State};

/// What the id and target enums always have.
const ID_TRAITS: &[&str] =
    &["Clone", "Copy", "Debug", "PartialEq", "Eq", "PartialOrd", "Ord", "Hash"];

pub(super) fn all(w: &Writer) -> TokenStream {
    [ids(w), event(w), kept(w), states(w), machine(w)].into_iter().collect()
}

/// The id enum and the target enum.
fn ids(w: &Writer) -> TokenStream {
    let leaves = w.model.leaves().map(|(_, leaf)| {
        let (docs, name) = (attributes::only(&leaf.attributes, &["doc"]), declared(&leaf.name));
        let fallback = state_docs(leaf);
        code!(#docs #fallback #name,)
    });
    let leaves: TokenStream = leaves.collect();
    let multis = w.model.multis.iter().map(|multi| {
        let (attributes, name) = (attributes::all(&multi.attributes), declared(&multi.name));
        let docs = docs_unless_written(&multi.attributes, &format!("The multi {}.", quoted(&name)));
        code!(#docs #attributes #name,)
    });
    let of = quoted(&w.machine.name);
    let id = (
        &w.id,
        &w.model.id_attributes,
        format!("The leaves of {of}: the states that can be current."),
    );
    let target = (
        &w.target,
        &w.model.target_attributes,
        format!("What {of} can be asked to enter: a leaf or a multi."),
    );
    let define = |(name, own, docs): (_, &Attributes, String), variants: &TokenStream| {
        let stored_in = Some(&w.model.header.attributes);
        let attributes = attributes::on_type(
            own,
            &Routing { stored_in, not_derived: ID_TRAITS, ..Routing::default() },
        );
        let (docs, visibility) = (docs_unless_written(own, &docs), &w.visibility);
        code! {
            #docs
            #[derive(
                ::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq, ::core::cmp::Eq,
                ::core::cmp::PartialOrd, ::core::cmp::Ord, ::core::hash::Hash,
            )]
            #attributes
            #visibility enum #name { #variants }
        }
    };
    [define(id, &leaves), define(target, &code!(#leaves #(#multis)*))].into_iter().collect()
}

fn state_docs(state: &State) -> Option<TokenStream> {
    docs_unless_written(&state.attributes, &format!("The state {}.", quoted(&state.name)))
}

fn event(w: &Writer) -> TokenStream {
    let own = &w.model.event_attributes;
    let docs =
        docs_unless_written(own, &format!("The events that {} handles.", quoted(&w.machine.name)));
    let variants = w.model.events.iter().map(|event| {
        // A buffered event's serde options may be meant for the machine's save alone.
        let is_for_save = event.buffer.is_some()
            && !derives_serde(own)
            && derives_serde(&w.model.header.attributes);
        let attributes = if is_for_save {
            attributes::except(&event.attributes, &["serde", "expect"])
        } else {
            attributes::on_type(
                &event.attributes,
                &Routing { has_user_code: true, ..Routing::default() },
            )
        };
        let docs =
            docs_unless_written(&event.attributes, &format!("The event {}.", quoted(&event.name)));
        let variant = variant(event);
        code!(#docs #attributes #variant)
    });
    let (attributes, visibility, head) = (attributes::all(own), &w.visibility, head(&w.event));
    code!(#docs #attributes #visibility enum #head { #(#variants,)* })
}

fn kept(w: &Writer) -> TokenStream {
    let Some(kept) = &w.kept else { return code!() };
    let machine = &w.model.header.attributes;
    let attributes = attributes::on_type(
        &Attributes::default(),
        &Routing { stored_in: Some(machine), ..Routing::default() },
    );
    let variants = w.model.buffered_events().map(|event| {
        let serde = derives_serde(machine).then(|| attributes::only(&event.attributes, &["serde"]));
        let variant = variant(event);
        code!(#serde #variant)
    });
    let head = head(kept);
    code!(#attributes enum #head { #(#variants,)* })
}

fn variant(event: &Event) -> TokenStream {
    let (name, types) = (declared(&event.name), event.payload.iter().map(|payload| &payload.ty));
    if event.payload.is_empty() { code!(#name) } else { code!(#name(#(#types),*)) }
}

fn states(w: &Writer) -> TokenStream {
    let own = &w.model.states_attributes;
    let docs = docs_unless_written(
        own,
        &format!("Every state of {}, current or not.", quoted(&w.machine.name)),
    );
    let stored_in = Some(&w.model.header.attributes);
    let attributes = attributes::on_type(
        own,
        &Routing {
            stored_in,
            not_derived: &["Default"],
            denies_unknown_fields: derives_serde(&w.model.header.attributes),
            has_user_code: false,
        },
    );
    let fields = w.model.states.iter().map(|state| {
        let attributes = match value_function(state) {
            Some(function) => {
                let path =
                    format!("{}{}::{function}", w.states.name, w.states.generics.turbofish());
                attributes::defaulting_to(&state.attributes, &path)
            }
            None => attributes::all(&state.attributes),
        };
        let docs = state_docs(state);
        let (field, ty) = (&state.field, &state.ty.tokens);
        code!(#docs #attributes pub #field: #ty)
    });
    let (visibility, head) = (&w.visibility, head(&w.states));
    code!(#docs #attributes #visibility struct #head { #(#fields,)* })
}

fn machine(w: &Writer) -> TokenStream {
    let Writer { runtime, visibility, id, .. } = w;
    let own = &w.model.header.attributes;
    let docs = docs_unless_written(own, "A state machine.");
    let overview = overview(w.model);
    let attributes = attributes::on_type(
        own,
        &Routing {
            stored_in: None,
            not_derived: &["Default"],
            denies_unknown_fields: true,
            has_user_code: true,
        },
    );
    let kept = w.kept.iter().map(|kept| &kept.ty);
    let marker = w.states.unused.marker().map(|marker| {
        let skip = derives_serde(own).then(|| code!(#[serde(skip)]));
        code!(#skip marker: #runtime::__private::PhantomData<#marker>,)
    });
    let (head, states) = (head(&w.machine), &w.states.ty);
    code! {
        #docs #attributes #overview
        #visibility struct #head {
            states: #states,
            position: #runtime::__private::Position<#id>,
            #(kept: #runtime::__private::Slot<#kept>,)*
            #marker
        }
    }
}

/// `Name<..> where ..`
fn head(Generated { name, generics, .. }: &Generated) -> TokenStream {
    let (definition, where_clause) = (generics.definition(), generics.where_clause());
    code!(#name #definition #where_clause)
}
