//! Reads a declaration. After a mistake it skips to the next item, state or arm, and goes on.

mod arms;
mod attributes;
mod events;
mod header;
mod items;
mod multis;
mod passing;
mod runs;
mod states;
mod vocabulary;

use std::collections::{HashMap, HashSet};

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser as _};
use syn::{Result, Token};

use super::ast::{Declaration, Items, Names, Question, Title};
use crate::errors::Errors;
use crate::syntax::words::{self, is_punct};
use crate::syntax::{self, Generics};

pub(super) enum Parsed {
    Complete(Box<Declaration>),
    /// It has a `cfg` predicate whose value is not known yet.
    Unsettled(Question),
    /// The whole machine is under a false `cfg`.
    Disabled,
    Broken(Option<Title>),
}

struct Parser<'a> {
    errors: &'a mut Errors,
    names: &'a mut Names,
    /// Whether a mistake has left a part out. After one that has not, the later stages can still run.
    is_incomplete: bool,
    title: Option<Title>,
    generics: Generics,
    context_binding: Option<Ident>,
    items: Items,
    answers: Vec<bool>,
    /// Each distinct predicate's place in `answers`.
    predicates: HashMap<String, usize>,
    unanswered: Option<TokenStream>,
    /// How many `else`s the action being read comes after.
    elses: usize,
}

pub(super) fn declaration(input: TokenStream, names: &mut Names, errors: &mut Errors) -> Parsed {
    let too_deep = syntax::check_brackets(&input).err();
    let mut parser = Parser {
        errors,
        names,
        is_incomplete: false,
        title: None,
        generics: Generics::default(),
        context_binding: None,
        items: Items::default(),
        answers: Vec::new(),
        predicates: HashMap::new(),
        unanswered: None,
        elses: 0,
    };
    if let Some(error) = too_deep {
        parser.errors.push(error);
        return Parsed::Broken(None);
    }

    let parse = |input: ParseStream| {
        parser.read_answers(input)?;
        let written = input.cursor().token_stream();
        let header = parser.machine(input);
        Ok((written, header.map_err(|error| parser.lose(error)).ok()))
    };
    let result = parse.parse2(input);
    if parser.is_incomplete || parser.errors.is_full() {
        // syn would complain again of whatever the failed part left unread.
        return Parsed::Broken(parser.title);
    }
    let Some((written, Some((header, is_enabled)))) = parser.errors.report(result) else {
        return Parsed::Broken(parser.title);
    };
    match parser.unanswered {
        _ if !is_enabled => Parsed::Disabled,
        Some(predicate) => Parsed::Unsettled(Question {
            runtime: header.runtime,
            answers: parser.answers,
            predicate,
            declaration: written,
        }),
        None => Parsed::Complete(Box::new(Declaration { header, items: parser.items })),
    }
}

/// Each word of the input that may name a type, once.
pub(super) fn type_names(input: &TokenStream) -> Vec<Ident> {
    if syntax::check_brackets(input).is_err() {
        return Vec::new();
    }
    let mut seen = HashSet::from(["Self".to_owned()]);
    let mut names = words::all(input);
    names.retain(|word| {
        word.to_string().starts_with(char::is_uppercase) && seen.insert(word.to_string())
    });
    names
}

impl Parser<'_> {
    /// Notes a name that the declaration gives.
    fn declare(&mut self, name: Ident) -> Ident {
        self.names.declared.push(name.clone());
        name
    }

    /// Notes a word that should be such a name.
    fn mention(&mut self, word: Ident) -> Ident {
        self.names.mentioned.push(word.clone());
        word
    }

    /// Reports a mistake that leaves a part of the declaration out.
    fn lose(&mut self, error: syn::Error) {
        self.errors.push(error);
        self.is_incomplete = true;
    }

    /// Reads entries to the end of `input`. After one that fails, `is_last` is asked of each token
    /// that is skipped, with the input that follows it.
    fn entries(
        &mut self,
        input: ParseStream,
        is_last: fn(&TokenTree, ParseStream) -> bool,
        entry: &mut dyn FnMut(&mut Self, ParseStream) -> Result<()>,
    ) {
        while !input.is_empty() && !self.errors.is_full() {
            if self.extra_separator(input) {
                continue;
            }
            if let Err(error) = entry(self, input) {
                self.lose(error);
                skip_entry(input, is_last);
            }
        }
    }

    /// Reads entries that are separated by commas.
    fn list(
        &mut self,
        input: ParseStream,
        entry: &mut dyn FnMut(&mut Self, ParseStream) -> Result<()>,
    ) {
        self.entries(input, |skipped, _| is_punct(skipped, ','), entry);
    }
}

fn skip_entry(input: ParseStream, is_last: fn(&TokenTree, ParseStream) -> bool) {
    let (mut open_angles, mut is_after_arrow_shaft) = (0_isize, false);
    while let Ok(skipped) = input.parse() {
        open_angles += isize::from(is_punct(&skipped, '<'));
        open_angles -= isize::from(is_punct(&skipped, '>') && !is_after_arrow_shaft);
        is_after_arrow_shaft = is_punct(&skipped, '-');
        let is_in_generics = open_angles > 0 && is_punct(&skipped, ',');
        if !is_in_generics && is_last(&skipped, input) {
            break;
        }
    }
    let _: Result<Token![,]> = input.parse();
}
