//! `runs(resume name: Type with PLACE = EXPR, ..)`

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::quote_spanned;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::vocabulary::{expected, identifier};
use crate::emit::{code, located_at};
use crate::machine::ast::{Place, Restart, Run, State};
use crate::syntax::words::is_punct;
use crate::syntax::{Ending, Expression, Type};

const SHAPE: &str = "a name and a machine, as in `runs(legs: Legs)`";

impl Parser<'_> {
    pub(super) fn runs(
        &mut self,
        input: ParseStream,
        host: &mut State,
        keyword: Span,
        is_enabled: bool,
    ) -> Result<()> {
        let malformed = || Error::new(keyword, format!("`runs` takes {SHAPE}"));
        if !input.peek(token::Paren) {
            return Err(malformed());
        }
        let content;
        syn::parenthesized!(content in input);
        if content.is_empty() {
            return Err(malformed());
        }
        self.list(&content, &mut |parser, input| {
            match parser.run(input, host)? {
                (run, true) if is_enabled => host.traits.runs.push(run),
                (run, _) => parser.items.disabled.push(run.name),
            }
            Ok(())
        });
        Ok(())
    }

    /// Also says whether it is enabled.
    fn run(&mut self, input: ParseStream, host: &State) -> Result<(Run, bool)> {
        let (attributes, is_enabled) = self.attributes(input)?;
        // A machine may be called `pause`.
        let prefix = (!input.peek2(Token![:])).then(|| self.keyword(input, &["resume", "pause"]));
        let restart = match prefix.flatten() {
            Some(("resume", word)) => Restart::Resume(word),
            Some((_, word)) => Restart::Pause(word),
            None => Restart::Afresh,
        };
        if !input.peek2(Token![:]) || input.peek2(Token![::]) {
            return Err(expected(input, SHAPE));
        }
        let name = self.declare(identifier(input, "a name for the machine")?);
        input.parse::<Token![:]>()?;
        let ty = Type::parse(input)?;
        let has_place = !input.peek2(Token![:]) && self.keyword(input, &["with"]).is_some();
        let place = has_place.then(|| self.place(input, host)).transpose()?;
        let value = input.parse::<Option<Token![=]>>()?;
        let value = value
            .map(|_| Expression::parse(input, Ending::Comma, "the machine's states"))
            .transpose()?;
        self.comma_after(input, &name)?;
        Ok((Run { attributes, restart, name, ty, place, value }, is_enabled))
    }

    fn place(&mut self, input: ParseStream, host: &State) -> Result<Place> {
        const WHAT: &str = "a part of the context after `with`, as in `with hero.weapon`";
        let mut trees = Expression::peek(input, Ending::Comma, WHAT)?;
        // To syn, the place and the value after it are one assignment.
        trees.truncate(trees.iter().position(|tree| is_punct(tree, '=')).unwrap_or(trees.len()));
        match trees.first() {
            None => return Err(expected(input, WHAT)),
            Some(first) if is_punct(first, '&') => {
                let message = "the place is borrowed for you; remove the `&`, and any `mut`";
                return Err(Error::new(first.span(), message));
            }
            Some(_) => {}
        }
        let written = Expression::take(input, trees)?;
        let mut roots = Roots {
            context: self.context_binding.as_ref(),
            data: host.data.as_ref().map(|_| &host.name),
            is_found: false,
            uses_data: false,
        };
        let tokens = roots.replace(written.value().clone());
        if !roots.is_found {
            let message = "`with` takes a place in the context, or in this leaf's data; start it \
                           with the name of either";
            return Err(Error::new_spanned(written, message));
        }
        Ok(Place { tokens, uses_data: roots.uses_data, end: written.end })
    }
}

/// The names that a place may start from. A leaf's name may be a unit struct's too, so it cannot be
/// bound as a local, and is replaced.
struct Roots<'a> {
    context: Option<&'a Ident>,
    data: Option<&'a Ident>,
    is_found: bool,
    uses_data: bool,
}

impl Roots<'_> {
    fn replace(&mut self, place: TokenStream) -> TokenStream {
        let mut is_member = false;
        let replace = |tree: TokenTree| {
            let may_be_root =
                !std::mem::replace(&mut is_member, is_punct(&tree, '.') || is_punct(&tree, ':'));
            match &tree {
                TokenTree::Ident(word)
                    if may_be_root && [self.context, self.data].contains(&Some(word)) =>
                {
                    let is_data = self.data == Some(word);
                    (self.is_found, self.uses_data) = (true, self.uses_data || is_data);
                    let local = if is_data { code!(__data) } else { code!(__context) };
                    quote_spanned!(located_at(word.span())=> (*#local))
                }
                TokenTree::Group(group) => {
                    let mut rebuilt = Group::new(group.delimiter(), self.replace(group.stream()));
                    rebuilt.set_span(group.span());
                    code!(#rebuilt)
                }
                _ => code!(#tree),
            }
        };
        place.into_iter().map(replace).collect()
    }
}
