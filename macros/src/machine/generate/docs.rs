//! Generated rustdoc. Only names go into it, so none of it can be markup.

use proc_macro2::{Ident, TokenStream};

use crate::emit::code;
use crate::machine::ast::{Attributes, MultiKind};
use crate::machine::model::Machine;
use crate::syntax::words;

pub(super) fn overview(machine: &Machine) -> TokenStream {
    let mut text = format!("\nIts default is {}.", quoted(&machine.default.body.word));
    if machine.declared_multis().next().is_some() {
        text += "\n\n# Multis\n";
    }
    for multi in machine.declared_multis() {
        let members: Vec<_> =
            multi.members.iter().map(|member| quoted(&member.target.word)).collect();
        let kind = if multi.is_auto { ", chosen again each tick" } else { "" };
        let (how, separator) = match multi.kind {
            MultiKind::Ordered => ("", ", then "),
            MultiKind::Best => (" the best of", ", "),
            MultiKind::Random => (" a draw among", ", "),
            MultiKind::Sequence => (" the steps", ", "),
        };
        text += &format!("\n- {}{kind}:{how} {}", quoted(&multi.name), members.join(separator));
    }
    if !machine.events.is_empty() {
        text += "\n\n# Events\n";
    }
    for event in &machine.events {
        let payload: Vec<_> = event
            .payload
            .parts
            .iter()
            .map(|part| {
                part.binding.as_ref().map_or("_".to_owned(), |binding| words::text(&binding.name))
            })
            .collect();
        let payload =
            if payload.is_empty() { String::new() } else { format!("({})", payload.join(", ")) };
        let kind = if event.buffer.is_some() { ", buffered" } else { "" };
        text += &format!("\n- `{}{payload}`{kind}", words::text(&event.name));
    }
    docs(&text)
}

pub(super) fn quoted(name: &Ident) -> String {
    format!("`{}`", words::text(name))
}

/// `text` as docs, unless the user has written some.
pub(super) fn docs_unless_written(attributes: &Attributes, text: &str) -> Option<TokenStream> {
    (!attributes.has_docs()).then(|| docs(text))
}

pub(super) fn docs(text: &str) -> TokenStream {
    // `///` keeps its first space, and rustdoc strips only what all lines share.
    let lines = text
        .split('\n')
        .map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    code!(#(#[doc = #lines])*)
}
