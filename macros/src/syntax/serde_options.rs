//! The options in a `#[serde(..)]`, and the names that they give a field.

use proc_macro2::TokenStream;
use syn::LitStr;

use super::words::{self, split_at_commas, unwrapped};

pub(crate) struct SerdeOption {
    pub(crate) name: String,
    pub(crate) tokens: TokenStream,
    /// The string after its `=`.
    pub(crate) value: Option<String>,
}

impl SerdeOption {
    /// From what is between the parentheses.
    pub(crate) fn all(list: TokenStream) -> Vec<Self> {
        let option = |tokens: TokenStream| {
            let name = words::all(&tokens).first().map(words::text).unwrap_or_default();
            let last =
                unwrapped(&tokens).pop().and_then(|last| syn::parse2::<LitStr>(last.into()).ok());
            Self { name, tokens, value: last.as_ref().map(LitStr::value) }
        };
        split_at_commas(list).into_iter().map(option).collect()
    }
}

/// What a file calls a field.
pub(crate) struct FieldNames {
    pub(crate) written: String,
    /// The others that it may have when it is read.
    pub(crate) aliases: Vec<String>,
}

impl FieldNames {
    pub(crate) fn new<'a>(
        field: &str,
        own: impl Iterator<Item = &'a SerdeOption> + Clone,
        of_struct: impl Iterator<Item = &'a SerdeOption>,
    ) -> Self {
        let recased = || values(of_struct, "rename_all").next().map(|rule| recased(field, &rule));
        let written = values(own.clone(), "rename")
            .next()
            .or_else(recased)
            .unwrap_or_else(|| field.to_owned());
        let aliases = values(own, "alias")
            .chain([field.to_owned()])
            .filter(|alias| *alias != written)
            .collect();
        Self { written, aliases }
    }
}

fn values<'a>(
    options: impl Iterator<Item = &'a SerdeOption>,
    name: &str,
) -> impl Iterator<Item = String> {
    options.filter(move |option| option.name == name).filter_map(|option| option.value.clone())
}

/// A name in snake case, under one of the rules of `rename_all`.
fn recased(field: &str, rule: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters
            .next()
            .map(|first| first.to_ascii_uppercase())
            .into_iter()
            .chain(letters)
            .collect::<String>()
    };
    let (first, rest) = field.split_once('_').unwrap_or((field, ""));
    let rest = rest.split('_').map(capitalised).collect::<String>();
    match rule {
        "UPPERCASE" | "SCREAMING_SNAKE_CASE" => field.to_ascii_uppercase(),
        "PascalCase" => capitalised(first) + &rest,
        "camelCase" => first.to_owned() + &rest,
        "kebab-case" => field.replace('_', "-"),
        "SCREAMING-KEBAB-CASE" => field.to_ascii_uppercase().replace('_', "-"),
        _ => field.to_owned(),
    }
}
