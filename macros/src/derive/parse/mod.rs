//! Reads a struct or an enum.

mod field_options;
mod options;
mod type_options;

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::{Attribute, Data, DataEnum, DeriveInput, Expr, ExprLit, Fields, Lit, Member, Meta};

use super::model::{Field, State};
use crate::errors::Errors;
use crate::syntax::{self, Extent, FieldNames, Generics, SerdeOption, Type, words};
use field_options::field_option;
use options::options;
use type_options::type_option;

/// Returns all that could be read, so that even a state with mistakes gets a stub.
pub(super) fn state(input: TokenStream, errors: &mut Errors) -> Option<State> {
    errors.report(syntax::check_brackets(&input))?;
    let item = |input: ParseStream| {
        syntax::check_depth(input.cursor(), Extent::All)?;
        input.parse::<DeriveInput>()
    };
    let DeriveInput { attrs, ident, generics, data, .. } = errors.report(item.parse2(input))?;

    let mut state = State {
        name: ident,
        generics: Generics::of_item(&generics),
        runtime: None,
        context: None,
        machine: None,
        priority: None,
        speed: None,
        hooks: Vec::new(),
        fields: Vec::new(),
        has_default: false,
    };
    options(ours(&attrs), errors, &mut |word, input| type_option(word, input, &mut state));
    match &data {
        Data::Struct(data) => fields(&data.fields, &serde_options(&attrs), &mut state, errors),
        Data::Enum(data) => refuse_options(data, errors),
        Data::Union(data) => {
            errors.at(data.union_token.span, "a union cannot be a state; use a struct or an enum");
        }
    }
    Some(state)
}

fn fields(fields: &Fields, of_struct: &[SerdeOption], state: &mut State, errors: &mut Errors) {
    for (written, member) in fields.iter().zip(fields.members()) {
        let name = match &member {
            Member::Named(name) => words::text(name),
            Member::Unnamed(index) => index.index.to_string(),
        };
        let own = serde_options(&written.attrs);
        let is_filled_in =
            own.iter().any(|option| option.name == "default" && option.value.is_some())
                || of_struct.iter().any(|option| option.name == "default");
        let skips = own.iter().any(|option| matches!(&*option.name, "skip" | "skip_deserializing"));
        let is_bare_default =
            |option: &&SerdeOption| option.name == "default" && option.value.is_none();
        let serde_default = own.iter().find(is_bare_default).filter(|_| !skips);
        let mut field = Field {
            names: FieldNames::new(&name, own.iter(), of_struct.iter()),
            is_skipped: skips && !is_filled_in,
            serde_default: serde_default.map(|option| option.tokens.clone()),
            member: member.into_token_stream(),
            ty: Type::new(&written.ty),
            docs: docs(&written.attrs),
            default: None,
            range: None,
            setting: None,
        };
        options(ours(&written.attrs), errors, &mut |word, input| {
            state.has_default |= word == "default";
            field_option(word, input, &mut field)
        });
        state.fields.push(field);
    }
}

fn ours(attributes: &[Attribute]) -> impl Iterator<Item = &Meta> {
    attributes.iter().map(|attribute| &attribute.meta).filter(|meta| meta.path().is_ident("state"))
}

fn serde_options(attributes: &[Attribute]) -> Vec<SerdeOption> {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists
        .filter(|list| list.path.is_ident("serde"))
        .flat_map(|list| SerdeOption::all(list.tokens.clone()))
        .collect()
}

/// The doc comment, less the space that follows each `///`.
fn docs(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(doc) if doc.path.is_ident("doc") => match &doc.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        },
        _ => None,
    });
    let lines: Vec<_> =
        lines.map(|line| line.strip_prefix(' ').unwrap_or(&line).to_owned()).collect();
    lines.join("\n").trim().to_owned()
}

fn refuse_options(data: &DataEnum, errors: &mut Errors) {
    const MESSAGE: &str = "`#[state(..)]` does nothing inside an enum; put hooks on the enum itself, and \
         settings in a struct";
    for variant in &data.variants {
        let of_fields = variant.fields.iter().flat_map(|field| ours(&field.attrs));
        ours(&variant.attrs).chain(of_fields).for_each(|meta| errors.over(meta, MESSAGE));
    }
}
