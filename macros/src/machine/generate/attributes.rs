//! Sends the user's attributes to the items that they are meant for.

use proc_macro2::TokenStream;
use quote::quote_spanned;

use crate::emit::{code, located_at};
use crate::machine::ast::{Attribute, Attributes, Derive};
use crate::machine::model::Machine;
use crate::syntax::words;

/// The derives on a machine that reach everything stored in it.
const REACHING: &[&str] =
    &["Clone", "Copy", "Debug", "PartialEq", "Eq", "Hash", "Serialize", "Deserialize"];

const LINT_LEVELS: &[&str] = &["allow", "expect", "warn", "deny", "forbid"];

/// How the attributes of one generated type differ from those written on it.
#[derive(Default)]
pub(super) struct Routing<'a> {
    /// The machine's attributes, if the type is stored in it.
    pub(super) stored_in: Option<&'a Attributes>,
    /// The traits that we implement for it, or that it cannot have.
    pub(super) not_derived: &'a [&'a str],
    /// Whether a save with a field that the struct lacks is an error.
    pub(super) denies_unknown_fields: bool,
    /// Whether its lint levels also go to the user's expressions and blocks.
    pub(super) has_user_code: bool,
}

pub(super) fn on_type(own: &Attributes, routing: &Routing) -> TokenStream {
    let inherited = routing.stored_in.into_iter().flat_map(|machine| &machine.derives);
    let inherited = inherited.filter(|derive| {
        REACHING.iter().any(|name| derive.name == name)
            && own.derive(&derive.name.to_string()).is_none()
    });
    let derives: Vec<&Derive> = (own.derives.iter().chain(inherited))
        .filter(|derive| !routing.not_derived.iter().any(|name| derive.name == name))
        .collect();
    let paths = derives.iter().map(|derive| &derive.path);
    let mut derive = if derives.is_empty() { code!() } else { code!(#[derive(#(#paths),*)]) };

    if derives.iter().any(|derive| is_serde(derive)) {
        if serde_option(own, "crate").is_none() {
            let path = routing.stored_in.and_then(|machine| serde_option(machine, "crate"));
            derive.extend(path.map(|path| code!(#[serde(#path)])));
        }
        if routing.denies_unknown_fields && serde_option(own, "deny_unknown_fields").is_none() {
            derive.extend(code!(#[serde(deny_unknown_fields)]));
        }
    }

    // A derive's helper attributes must follow it.
    let first_helper = own.others.iter().position(|attribute| attribute.name == "serde");
    let split = if own.derives.is_empty() { own.others.len() } else { own.before_derives };
    let (before, after) = own.others.split_at(split.min(first_helper.unwrap_or(split)));
    // An `expect` can be met in one place only, and that is the user's code.
    let [before, after] = [before, after].map(|part| {
        written(
            part.iter().filter(|attribute| !routing.has_user_code || attribute.name != "expect"),
        )
    });
    code!(#before #derive #after)
}

pub(super) fn derives_serde(attributes: &Attributes) -> bool {
    attributes.derives.iter().any(is_serde)
}

fn is_serde(derive: &Derive) -> bool {
    derive.name == "Serialize" || derive.name == "Deserialize"
}

/// The option of a `#[serde(..)]` that starts with `name`.
fn serde_option(attributes: &Attributes, name: &str) -> Option<TokenStream> {
    serde_options(attributes)
        .find(|option| words::all(option).first().is_some_and(|word| word == name))
}

fn serde_options(attributes: &Attributes) -> impl Iterator<Item = TokenStream> {
    let serde = attributes.others.iter().filter(|attribute| attribute.name == "serde");
    let lists = serde.filter_map(|attribute| match words::unwrapped(&attribute.meta).pop() {
        Some(proc_macro2::TokenTree::Group(list)) => Some(list.stream()),
        _ => None,
    });
    lists.flat_map(words::split_at_commas)
}

/// Whether a save may lack the field, by a bare `#[serde(default)]`.
pub(super) fn may_be_missing(attributes: &Attributes) -> bool {
    serde_option(attributes, "default").is_some_and(|option| is_bare_default(&option))
}

/// All of them, with a bare `#[serde(default)]` made to call `function`.
pub(super) fn defaulting_to(attributes: &Attributes, function: &str) -> TokenStream {
    let others = except(attributes, &["serde"]);
    let options = serde_options(attributes).filter(|option| !is_bare_default(option));
    code!(#others #[serde(default = #function #(, #options)*)])
}

fn is_bare_default(option: &TokenStream) -> bool {
    option.to_string() == "default"
}

pub(super) fn written<'a>(attributes: impl IntoIterator<Item = &'a Attribute>) -> TokenStream {
    let write =
        |Attribute { name, meta }: &Attribute| quote_spanned!(located_at(name.span())=> #[#meta]);
    attributes.into_iter().map(write).collect()
}

/// All of them. A derive is passed on too, for rustc to say that it is out of place.
pub(super) fn all(attributes: &Attributes) -> TokenStream {
    on_type(attributes, &Routing::default())
}

pub(super) fn only(attributes: &Attributes, names: &[&str]) -> TokenStream {
    written(
        attributes
            .others
            .iter()
            .filter(|attribute| names.iter().any(|name| attribute.name == name)),
    )
}

pub(super) fn except(attributes: &Attributes, names: &[&str]) -> TokenStream {
    written(
        attributes
            .others
            .iter()
            .filter(|attribute| names.iter().all(|name| attribute.name != name)),
    )
}

pub(super) fn lint_levels(attributes: &Attributes) -> TokenStream {
    only(attributes, LINT_LEVELS)
}

/// The one `allow` that we write: `deprecated` is reported even inside a macro's output.
pub(super) fn allow_deprecated(machine: &Machine) -> Option<TokenStream> {
    let of_states = machine.states.iter().map(|state| &state.attributes);
    let of_multis = machine.multis.iter().map(|multi| &multi.attributes);
    let of_events = machine.events.iter().map(|event| &event.attributes);
    let mut all =
        of_states.chain(of_multis).chain(of_events).flat_map(|attributes| &attributes.others);
    all.any(|attribute| attribute.name == "deprecated").then(|| code!(#[allow(deprecated)]))
}
