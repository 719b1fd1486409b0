//! The types that a declaration puts in the caller's scope.

use proc_macro2::{Ident, TokenStream};

use super::docs::{docs, docs_unless_written, overview, quoted};
use crate::emit::{code, code_at, declared};
use crate::machine::ast::{Attributes, Part};
use crate::machine::lower::reflection::Reflection;
use crate::machine::lower::types::Generated;
use crate::machine::lower::{Plan, attributes};
use crate::machine::model::{Event, Multi, State};
use crate::syntax::words;

pub(super) fn all(plan: &Plan) -> TokenStream {
    let (ids, event, states, machine) = (ids(plan), event(plan), states(plan), machine(plan));
    let (cooldowns, kept, data) = (cooldowns(plan), kept(plan), data(plan));
    code!(#machine #states #event #cooldowns #ids #kept #data)
}

/// The docs, unless the user has written some, the attributes, and the visibility.
fn lead(plan: &Plan, written: &Attributes, text: &str, attributes: &TokenStream) -> TokenStream {
    let (docs, visibility) =
        (docs_unless_written(written, text), &plan.machine.header.title.visibility);
    code!(#docs #attributes #visibility)
}

/// `Name<..> where ..`
fn head(Generated { name, generics, .. }: &Generated) -> TokenStream {
    let (definition, where_clause) = (generics.definition(), generics.where_clause());
    code!(#name #definition #where_clause)
}

fn machine(plan: &Plan) -> TokenStream {
    let (types, own) = (&plan.types, &plan.machine.header.attributes);
    let (runtime, states) = (&types.runtime, &types.states.ty);
    let (attributes, overview) = (&plan.attributes.machine, overview(plan.machine));
    let strict =
        plan.machine.strict.as_ref().map(|item| attributes::only(&item.attributes, &["doc"]));
    let lead = lead(plan, own, "A state machine.", &code!(#attributes #strict #overview));
    let private = code!(#runtime::__private);
    let field = |ty| match plan.reflection.as_ref().map(Reflection::wrapper) {
        Some(wrapper) => code!(#wrapper<#ty>),
        None => ty,
    };
    let position = field(plan.position_type(&private));
    let kept = plan.slots_type(&private).map(field).into_iter();
    let marker = types.states.unused.marker().map(|marker| {
        let ignore = plan.reflection.as_ref().map(|_| code!(#[reflect(ignore, clone)]));
        code!(#ignore marker: #private::PhantomData<#marker>,)
    });
    let result = plan.machine.header.result.iter().map(|result| &result.ty);
    let head = head(&types.machine);
    code! {
        #lead struct #head {
            states: #states,
            position: #position,
            #(kept: #kept,)*
            #(result: #private::Option<#result>,)*
            #marker
        }
    }
}

fn state_docs(state: &State) -> Option<TokenStream> {
    docs_unless_written(&state.attributes, &format!("The state {}.", quoted(&state.name)))
}

fn states(plan: &Plan) -> TokenStream {
    let text = format!("Every state of {}, current or not.", quoted(&plan.types.machine.name));
    let lead = lead(plan, &plan.machine.states_attributes, &text, &plan.attributes.states);
    let states =
        plan.machine.states.iter().map(|state| (state_docs(state), state.field.clone(), &state.ty));
    let machines = plan.machine.runs().map(|(host, run)| {
        let docs = docs_unless_written(
            &run.attributes,
            &format!("A machine that {} runs.", quoted(&host.name)),
        );
        (docs, declared(&run.name), &run.ty)
    });
    let fields = states.chain(machines).zip(&plan.attributes.fields);
    let fields = fields.map(
        |((docs, name, ty), attributes)| code_at!(name.span() => #docs #attributes pub #name: #ty),
    );
    let head = head(&plan.types.states);
    code!(#lead struct #head { #(#fields,)* })
}

fn event(plan: &Plan) -> Option<TokenStream> {
    let head = head(plan.types.events.generated.as_ref()?);
    let none = Attributes::default();
    let own = plan.machine.event_enum.as_ref().map_or(&none, |item| &item.attributes);
    let lead = lead(
        plan,
        own,
        &format!("The events that {} handles.", quoted(&plan.types.machine.name)),
        &attributes::all(own),
    );
    let variants = plan.machine.events.iter().zip(&plan.attributes.variants).map(
        |(event, [attributes, _])| {
            let docs = docs_unless_written(
                &event.attributes,
                &format!("The event {}.", quoted(&event.name)),
            );
            let is_only_saved = event.buffer.is_some() && !own.derives_serde();
            let variant = variant(event, |part| {
                attributes::except(part, if is_only_saved { &["serde"] } else { &[] })
            });
            code!(#docs #attributes #variant)
        },
    );
    Some(code!(#lead enum #head { #(#variants,)* }))
}

fn variant(event: &Event, attributes: impl Fn(&Attributes) -> TokenStream) -> TokenStream {
    let field = |Part { attributes: own, ty, .. }: &Part| {
        let attributes = attributes(own);
        code!(#attributes #ty)
    };
    let (name, fields) = (declared(&event.name), event.payload.parts.iter().map(field));
    if event.payload.parts.is_empty() { code!(#name) } else { code!(#name(#(#fields),*)) }
}

/// An enum that the machine stores, and that only its impls name.
fn hidden_enum(
    plan: &Plan,
    generated: &Generated,
    variants: impl Iterator<Item = TokenStream>,
) -> TokenStream {
    let (attributes, visibility, head) =
        (&plan.attributes.stored, &plan.machine.header.title.visibility, head(generated));
    code!(#[doc(hidden)] #attributes #visibility enum #head { #(#variants,)* })
}

fn kept(plan: &Plan) -> Option<TokenStream> {
    let is_saved = plan.machine.header.attributes.derives_serde();
    let events = plan.machine.events.iter().zip(&plan.attributes.variants);
    let variants =
        events.filter(|(event, _)| event.buffer.is_some()).map(|(event, [_, attributes])| {
            let variant = variant(event, |part| {
                attributes::only(part, if is_saved { &["serde"] } else { &[] })
            });
            code!(#attributes #variant)
        });
    Some(hidden_enum(plan, plan.types.kept.as_ref()?, variants))
}

fn data(plan: &Plan) -> Option<TokenStream> {
    let variants = plan.machine.states.iter().enumerate().filter_map(|(index, state)| {
        let (aliases, name, ty) = (
            aliases(plan, index, &Attributes::default(), &[]),
            declared(&state.name),
            &state.data.as_ref()?.ty,
        );
        Some(code!(#aliases #name(#ty)))
    });
    Some(hidden_enum(plan, plan.types.data.as_ref()?, variants))
}

/// The other names of a leaf's variant, in an enum with these attributes of its own, and these multis.
fn aliases(plan: &Plan, state: usize, own: &Attributes, multis: &[Multi]) -> TokenStream {
    let has_serde = own.derives_serde() || plan.machine.header.attributes.derives_serde();
    let is_free = |alias: &&String| {
        has_serde && multis.iter().all(|multi| words::text(&multi.name) != **alias)
    };
    let aliases = plan.saving.fields[state].leaf_aliases.iter().filter(is_free);
    code!(#(#[serde(alias = #aliases)])*)
}

fn cooldowns(plan: &Plan) -> Option<TokenStream> {
    let (name, runtime) = (plan.types.cooldowns.as_ref()?, &plan.types.runtime);
    let text = format!(
        "The time until each state of {} with a cooldown can be entered.",
        quoted(&plan.types.machine.name)
    );
    let derives = code! {
        #[derive(
            ::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::default::Default,
            ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::hash::Hash,
        )]
    };
    let lead = lead(plan, &Attributes::default(), &text, &derives);
    let fields =
        plan.machine.states.iter().filter(|state| state.traits.cooldown.is_some()).map(|state| {
            let (docs, field) =
                (docs(&format!("The time left for {}.", quoted(&state.name))), &state.field);
            code!(#docs pub #field: #runtime::__private::u32)
        });
    Some(code!(#lead struct #name { #(#fields,)* }))
}

/// The id enum and the target enum.
fn ids(plan: &Plan) -> TokenStream {
    let (machine, of) = (plan.machine, quoted(&plan.types.machine.name));
    let define = |name: &Ident,
                  own: &Attributes,
                  routed: &TokenStream,
                  text: String,
                  multis: &[Multi]| {
        let leaves = machine.leaves.iter().map(|&index| {
            let leaf = &machine.states[index];
            let (written, docs) = (attributes::only(&leaf.attributes, &["doc"]), state_docs(leaf));
            let (aliases, name) = (aliases(plan, index, own, multis), declared(&leaf.name));
            code!(#written #docs #aliases #name,)
        });
        let attributes = code! {
            #[derive(
                ::core::clone::Clone, ::core::marker::Copy, ::core::cmp::PartialEq, ::core::cmp::Eq,
                ::core::cmp::PartialOrd, ::core::cmp::Ord, ::core::hash::Hash,
            )]
            #routed
        };
        let (lead, multis) =
            (lead(plan, own, &text, &attributes), multis.iter().map(multi_variant));
        code!(#lead enum #name { #(#leaves)* #(#multis)* })
    };
    let id_text = format!("The leaves of {of}: the states that can be current.");
    let id = define(&plan.types.id, &machine.id_attributes, &plan.attributes.id, id_text, &[]);
    let target_text =
        format!("What {of} can be asked to enter: a leaf, a multi, or a parent with a default.");
    let target = define(
        &plan.types.target,
        &machine.target_attributes,
        &plan.attributes.target,
        target_text,
        &machine.multis,
    );
    code!(#id #target)
}

fn multi_variant(multi: &Multi) -> TokenStream {
    let (attributes, name) = (attributes::all(&multi.attributes), declared(&multi.name));
    let docs = docs_unless_written(
        &multi.attributes,
        &format!(
            "The {} {}.",
            if multi.parent.is_some() { "parent" } else { multi.kind.noun() },
            quoted(&name)
        ),
    );
    code!(#docs #attributes #name,)
}
