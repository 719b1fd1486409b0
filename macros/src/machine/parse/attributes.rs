//! Attributes, with `cfg` and `cfg_attr` settled as they are read.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::{Error, LitBool, Result, Token, token};

use super::Parser;
use super::vocabulary::{exactly, expected};
use crate::machine::ast::{Attribute, Attributes, Derive};
use crate::syntax::SerdeOption;
use crate::syntax::words::{self, is_punct, split_at_commas, unwrapped};

/// Each takes one level of macro recursion, of which rustc allows 128.
const MAX_PREDICATES: usize = 100;

impl Parser<'_> {
    /// Reads the answers that an earlier expansion put in front of the declaration.
    pub(super) fn read_answers(&mut self, input: ParseStream) -> Result<()> {
        if input.parse::<Option<Token![@]>>()?.is_some() {
            exactly(input, "cfg").ok_or_else(|| expected(input, "`machine`"))?;
            let answers;
            syn::parenthesized!(answers in input);
            while !answers.is_empty() {
                self.answers.push(answers.parse::<LitBool>()?.value);
            }
        }
        Ok(())
    }

    /// Returns the attributes, and whether what they stand on is enabled.
    pub(super) fn attributes(&mut self, input: ParseStream) -> Result<(Attributes, bool)> {
        let mut found = (Attributes::default(), true);
        while input.parse::<Option<Token![#]>>()?.is_some() {
            if !input.peek(token::Bracket) {
                return Err(expected(input, "an outer attribute: `#[..]` or `///`"));
            }
            let content;
            let brackets = syn::bracketed!(content in input);
            let meta: TokenStream = content.parse()?;
            if meta.is_empty() {
                return Err(Error::new(brackets.span.join(), "this attribute is empty; remove it"));
            }
            self.attribute(meta, &mut found)?;
        }
        Ok(found)
    }

    fn attribute(&mut self, meta: TokenStream, found: &mut (Attributes, bool)) -> Result<()> {
        let trees = unwrapped(&meta);
        let Some(name) = words::all(&meta).into_iter().next() else {
            return Err(Error::new_spanned(meta, "expected the name of an attribute"));
        };
        let is_settled_here = name == "cfg" || name == "cfg_attr" || name == "derive";
        let arguments = match &trees[..] {
            _ if !is_settled_here => {
                let is_doc_text = name == "doc" && trees.iter().any(|tree| is_punct(tree, '='));
                let options_of = |helper| match trees.last() {
                    Some(TokenTree::Group(list)) if name == helper => {
                        SerdeOption::all(list.stream())
                    }
                    _ => Vec::new(),
                };
                let serde_options = options_of("serde");
                let is_opaque_reflection =
                    options_of("reflect").iter().any(|option| option.name == "opaque");
                found.0.others.push(Attribute {
                    name,
                    meta,
                    is_doc_text,
                    is_opaque_reflection,
                    serde_options,
                });
                return Ok(());
            }
            [_, TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                split_at_commas(group.stream())
            }
            _ => return Err(Error::new_spanned(meta, format!("write this as `{name}(..)`"))),
        };
        match &arguments[..] {
            paths if name == "derive" => derives(paths, &mut found.0)?,
            [predicate] if name == "cfg" => found.1 &= self.holds(predicate)?,
            [predicate, metas @ ..] if name == "cfg_attr" => {
                // Read even if the predicate is false, so that every pass meets the same ones.
                let mut ignored = (Attributes::default(), true);
                let found = if self.holds(predicate)? { found } else { &mut ignored };
                for meta in metas {
                    self.attribute(meta.clone(), found)?;
                }
            }
            _ => return Err(Error::new_spanned(meta, format!("give `{name}` one predicate"))),
        }
        Ok(())
    }

    /// The predicate's value, or `true` for now if it has yet to be asked.
    fn holds(&mut self, predicate: &TokenStream) -> Result<bool> {
        let next = self.predicates.len();
        let key = predicate.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        let index = *self.predicates.entry(key).or_insert(next);
        if index == next && index == MAX_PREDICATES {
            let message = format!(
                "a machine can have at most {MAX_PREDICATES} different `cfg` predicates; use fewer"
            );
            return Err(Error::new_spanned(predicate, message));
        }
        let answer = self.answers.get(index).copied();
        if answer.is_none() {
            self.unanswered.get_or_insert_with(|| predicate.clone());
        }
        Ok(answer.unwrap_or(true))
    }
}

fn derives(paths: &[TokenStream], attributes: &mut Attributes) -> Result<()> {
    if attributes.derives.is_empty() {
        attributes.before_derives = attributes.others.len();
    }
    for path in paths {
        let name: Option<Ident> = words::all(path).pop();
        let name = name.ok_or_else(|| Error::new_spanned(path, "expected a trait to derive"))?;
        attributes.derives.push(Derive { path: path.clone(), name });
    }
    Ok(())
}
