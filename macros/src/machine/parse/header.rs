//! `ATTRS VIS machine Name<generics>(binding: Context) where .. { .. }`

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, Visibility, WhereClause, token};

use super::Parser;
use super::vocabulary::{binding, exactly, expected, identifier, peek_word};
use crate::machine::ast::{Context, Data, Header, Title};
use crate::syntax::{self, Extent, Generics, OpenType, Type, words};

const SHAPE: &str = "`machine Name(binding: Context) { .. }`";

impl Parser<'_> {
    /// Reads the whole call. Returns the header, and whether the machine is enabled.
    pub(super) fn machine(&mut self, input: ParseStream) -> Result<(Header, bool)> {
        let runtime = self.runtime(input)?;
        let (attributes, is_enabled) = self.attributes(input)?;
        let title = self.title(input)?;

        let mut generics = self.generic_parameters(input)?;
        let context =
            self.context(input, &generics).map_err(|error| self.lose(error)).ok().flatten();
        let result = input
            .parse::<Option<Token![->]>>()?
            .map(|_| Type::parse_tree_before_braces(input))
            .transpose()?;
        let result = result.map(|tree| Data { ty: Type::new(&tree), text: Type::text_of(&tree) });
        if input.peek(Token![where]) {
            syntax::check_depth(input.cursor(), Extent::UpToBraces)?;
            generics.add_where_clause(&input.parse::<WhereClause>()?);
        }
        self.generics = generics;
        self.context_binding = context.as_ref().and_then(|context| context.binding.clone());

        if !input.peek(token::Brace) {
            return Err(expected(input, &format!("the machine's body, as in {SHAPE}")));
        }
        let body;
        syn::braced!(body in input);
        self.body(&body);
        while self.extra_separator(input) {}
        if !input.is_empty() {
            let message = "each call declares one machine; move this to another `state_machine!`";
            return Err(Error::new(input.span(), message));
        }
        let generics = self.generics.clone();
        Ok((Header { runtime, attributes, title, generics, context, result }, is_enabled))
    }

    fn runtime(&mut self, input: ParseStream) -> Result<Option<TokenStream>> {
        let Some(keyword) = exactly(input, "crate") else { return Ok(None) };
        input.parse::<Token![=]>().map_err(|_| Error::new(keyword, "write `crate = path;`"))?;
        let path = syn::Path::parse_mod_style(input)?.into_token_stream();
        self.semicolon_after(input, words::all(&path).pop().map_or(keyword, |last| last.span()))?;
        Ok(Some(path))
    }

    fn title(&mut self, input: ParseStream) -> Result<Title> {
        let visibility = syntax::unlinted(input.parse::<Visibility>()?.into_token_stream());
        let is_two_words = input.cursor().ident().is_some_and(|(_, rest)| rest.ident().is_some());
        if self.keyword(input, &["machine"]).is_none() {
            let error = expected(input, SHAPE);
            if peek_word(input).is_none() || input.peek2(Token![:]) {
                return Err(error);
            }
            self.lose(error);
            if is_two_words {
                input.parse::<proc_macro2::TokenTree>()?;
            }
        }
        let name = identifier(input, "the machine's name")?;
        Ok(self.title.insert(Title { visibility, name }).clone())
    }

    /// Reads them one by one, since each may be under a `cfg`.
    fn generic_parameters(&mut self, input: ParseStream) -> Result<Generics> {
        let mut generics = Generics::default();
        if !input.peek(Token![<]) {
            return Ok(generics);
        }
        syntax::check_depth(input.cursor(), Extent::UpToBraces)?;
        input.parse::<Token![<]>()?;
        while input.parse::<Option<Token![>]>>()?.is_none() {
            let (_, is_enabled) = self.attributes(input)?;
            let parameter = input.parse()?;
            if is_enabled {
                generics.add_parameter(&parameter);
            }
            if !input.peek(Token![>]) {
                input.parse::<Token![,]>()?;
            }
        }
        Ok(generics)
    }

    fn context(&mut self, input: ParseStream, generics: &Generics) -> Result<Option<Context>> {
        if !input.peek(token::Paren) {
            return Ok(None);
        }
        let content;
        syn::parenthesized!(content in input);
        if content.is_empty() {
            return Ok(None);
        }
        if !content.peek2(Token![:]) || content.peek2(Token![::]) {
            let message = "a context has a name and a type; write `(name: Type)`";
            return Err(Error::new_spanned(content.parse::<TokenStream>()?, message));
        }
        let binding = binding(&content, "a name for the context")?;
        content.parse::<Token![:]>()?;
        let ty = OpenType::context(Type::parse_tree(&content)?, generics)?;
        self.optional_comma(&content)?;
        if !content.is_empty() {
            let message = "a machine has one context; put all that it needs in a struct";
            return Err(Error::new_spanned(content.parse::<TokenStream>()?, message));
        }
        Ok(Some(Context { binding, ty }))
    }
}
