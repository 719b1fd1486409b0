//! Sends the user's attributes to the items that they are meant for.

use proc_macro2::TokenStream;
use quote::quote_spanned;

use super::reflection::Reflection;
use super::saving::{SavedField, Saving};
use crate::emit::{code, located_at};
use crate::machine::ast::{Attribute, Attributes, Derive};
use crate::machine::model::{Event, Machine};
use crate::syntax::SerdeOption;

/// The derives on a machine that reach everything stored in it.
const REACHING: &[&str] =
    &["Clone", "Copy", "Debug", "PartialEq", "Eq", "Hash", "Serialize", "Deserialize"];

/// What the id and target enums always have.
const ID_TRAITS: &[&str] =
    &["Clone", "Copy", "Debug", "PartialEq", "Eq", "PartialOrd", "Ord", "Hash"];

pub(crate) const LINT_LEVELS: &[&str] = &["allow", "expect", "warn", "deny", "forbid"];

/// The attributes of each generated item.
pub(crate) struct Routed {
    pub(crate) machine: TokenStream,
    pub(crate) states: TokenStream,
    pub(crate) id: TokenStream,
    pub(crate) target: TokenStream,
    /// For the hidden enums that the machine stores.
    pub(crate) stored: TokenStream,
    /// For each field of the states struct.
    pub(crate) fields: Vec<TokenStream>,
    /// For each event's variant in the event enum, and in the enum of kept events.
    pub(crate) variants: Vec<[TokenStream; 2]>,
    /// For the scope with the user's code, and for that without.
    pub(crate) scopes: [TokenStream; 2],
}

/// How the attributes of one generated item differ from those written on it.
#[derive(Default)]
struct Routing<'a> {
    /// The machine's attributes, if the type is stored in it.
    stored_in: Option<&'a Attributes>,
    /// The traits that we implement for it, or that it cannot have.
    not_derived: &'a [&'a str],
    /// Whether a save with a field that the struct lacks is an error.
    denies_unknown_fields: bool,
    /// Whether its lint levels also go to the user's expressions and blocks.
    has_user_code: bool,
}

pub(super) fn route(machine: &Machine, saving: &Saving, reflection: Option<&Reflection>) -> Routed {
    let (own, of_states) = (&machine.header.attributes, &machine.states_attributes);
    let stored = || Routing { stored_in: Some(own), ..Routing::default() };
    let on_stored = |attributes, routing: &Routing| {
        let reflect = reflection.and_then(|reflection| reflection.on_stored(attributes));
        let written = on_item(attributes, routing);
        code!(#reflect #written)
    };
    let of_id = |attributes| {
        let serde = reflection.map(|reflection| reflection.on_id(attributes, own));
        let written = on_stored(attributes, &Routing { not_derived: ID_TRAITS, ..stored() });
        code!(#serde #written)
    };
    let none = Attributes::default();

    let mut states = on_stored(
        of_states,
        &Routing {
            not_derived: &["Default"],
            denies_unknown_fields: own.derives_serde(),
            ..stored()
        },
    );
    // `retune` works on a copy, so that an error leaves nothing changed.
    if machine.settings.is_some() && own.derive("Clone").or(of_states.derive("Clone")).is_none() {
        states.extend(code!(#[derive(::core::clone::Clone)]));
    }
    let fields = machine
        .states
        .iter()
        .map(|state| &state.attributes)
        .chain(machine.runs().map(|(_, run)| &run.attributes));
    let deprecated = is_anything_deprecated(machine).then(|| code!(#[allow(deprecated)]));
    let scopes = [only(own, LINT_LEVELS), only(own, &["allow", "warn", "deny", "forbid"])];
    let not_derived =
        [("Default", true), ("Serialize", saving.saves), ("Deserialize", saving.loads)];
    let not_derived: Vec<_> =
        not_derived.iter().filter_map(|&(name, holds)| holds.then_some(name)).collect();
    Routed {
        machine: on_item(
            own,
            &Routing {
                stored_in: None,
                not_derived: &not_derived,
                denies_unknown_fields: true,
                has_user_code: true,
            },
        ),
        states,
        id: of_id(&machine.id_attributes),
        target: of_id(&machine.target_attributes),
        stored: on_stored(&none, &stored()),
        fields: fields.zip(&saving.fields).map(|(field, saved)| on_field(field, saved)).collect(),
        variants: machine.events.iter().map(|event| on_variants(machine, event)).collect(),
        scopes: scopes.map(|lints| code!(#lints #deprecated)),
    }
}

fn on_item(own: &Attributes, routing: &Routing) -> TokenStream {
    let inherited =
        routing.stored_in.into_iter().flat_map(|machine| &machine.derives).filter(|derive| {
            REACHING.iter().any(|name| derive.name == name)
                && own.derive(&derive.name.to_string()).is_none()
        });
    let derives: Vec<&Derive> = (own.derives.iter().chain(inherited))
        .filter(|derive| !routing.not_derived.iter().any(|name| derive.name == name))
        .collect();
    let paths = derives.iter().map(|derive| &derive.path);
    let mut derive = if derives.is_empty() { code!() } else { code!(#[derive(#(#paths),*)]) };

    let has_serde = derives.iter().any(|derive| derive.is_serde());
    if has_serde {
        if own.serde_option("crate").is_none() {
            let path = routing.stored_in.and_then(|machine| machine.serde_option("crate"));
            derive.extend(path.map(|SerdeOption { tokens, .. }| code!(#[serde(#tokens)])));
        }
        // serde writes a tag as a field, and then takes it for an unknown one.
        let is_settled =
            ["deny_unknown_fields", "tag"].iter().any(|option| own.serde_option(option).is_some());
        if routing.denies_unknown_fields && !is_settled {
            derive.extend(code!(#[serde(deny_unknown_fields)]));
        }
    }

    // A derive's helper attributes must follow it.
    let first_helper = own.others.iter().position(|attribute| attribute.name == "serde");
    let split = if own.derives.is_empty() { own.others.len() } else { own.before_derives };
    let (before, after) = own.others.split_at(split.min(first_helper.unwrap_or(split)));
    // An `expect` can be met in one place only, and that is the user's code.
    let is_elsewhere = |attribute: &Attribute| {
        routing.has_user_code && attribute.name == "expect"
            || own.derives_serde() && !has_serde && attribute.name == "serde"
    };
    let [before, after] = [before, after]
        .map(|part| written(part.iter().filter(|attribute| !is_elsewhere(attribute))));
    code!(#before #derive #after)
}

fn on_field(own: &Attributes, saved: &SavedField) -> TokenStream {
    let Some(ours) = &saved.options else { return all(own) };
    let (others, options) =
        (except(own, &["serde"]), own.serde_options().filter(|option| option.name != "default"));
    let options = options.map(|option| &option.tokens);
    code!(#others #[serde(#ours #(, #options)*)])
}

fn on_variants(machine: &Machine, event: &Event) -> [TokenStream; 2] {
    let is_saved = event.buffer.is_some() && machine.header.attributes.derives_serde();
    let enum_has_serde =
        machine.event_enum.as_ref().is_some_and(|item| item.attributes.derives_serde());
    // A buffered event's serde options may be meant for the machine's save alone.
    let public = if is_saved && !enum_has_serde {
        except(&event.attributes, &["serde", "expect"])
    } else {
        on_item(&event.attributes, &Routing { has_user_code: true, ..Routing::default() })
    };
    [public, only(&event.attributes, if is_saved { &["serde"] } else { &[] })]
}

/// `deprecated` is reported even inside a macro's output, so it gets the one `allow` that we write.
fn is_anything_deprecated(machine: &Machine) -> bool {
    let of_states = machine.states.iter().map(|state| &state.attributes);
    let of_multis = machine.multis.iter().map(|multi| &multi.attributes);
    let of_events = machine.events.iter().map(|event| &event.attributes);
    let of_machines = machine.runs().map(|(_, run)| &run.attributes);
    let all = of_states.chain(of_multis).chain(of_events).chain(of_machines);
    all.flat_map(|attributes| &attributes.others).any(|attribute| attribute.name == "deprecated")
}

fn written<'a>(attributes: impl IntoIterator<Item = &'a Attribute>) -> TokenStream {
    let write = |Attribute { name, meta, serde_options, .. }: &Attribute| {
        // `retired` is ours, and serde would not know it.
        let serdes_own = serde_options.iter().filter(|option| option.name != "retired");
        let options: Vec<_> = serdes_own.map(|option| &option.tokens).collect();
        let meta = if options.len() < serde_options.len() {
            code!(#name(#(#options),*))
        } else {
            meta.clone()
        };
        quote_spanned!(located_at(name.span())=> #[#meta])
    };
    attributes.into_iter().map(write).collect()
}

/// All of them. A derive is passed on too, for rustc to say that it is out of place.
pub(crate) fn all(attributes: &Attributes) -> TokenStream {
    on_item(attributes, &Routing::default())
}

pub(crate) fn only(attributes: &Attributes, names: &[&str]) -> TokenStream {
    written(
        attributes
            .others
            .iter()
            .filter(|attribute| names.iter().any(|name| attribute.name == name)),
    )
}

pub(crate) fn except(attributes: &Attributes, names: &[&str]) -> TokenStream {
    written(
        attributes
            .others
            .iter()
            .filter(|attribute| names.iter().all(|name| attribute.name != name)),
    )
}
