//! Generated rustdoc. Only names go into it, so none of it can be markup.

use proc_macro2::{Ident, TokenStream};

use crate::emit::code;
use crate::machine::ast::Attributes;
use crate::machine::model::Machine;
use crate::syntax::words;

pub(super) fn overview(machine: &Machine) -> TokenStream {
    let mut text = format!("\nIts default is {}.", quoted(&machine.default.body.word));
    if !machine.multis.is_empty() {
        text += "\n\n# Multis\n";
    }
    for multi in &machine.multis {
        let members: Vec<_> = multi.members.iter().map(|member| quoted(&member.word)).collect();
        let kind = if multi.is_auto { ", chosen again each tick" } else { "" };
        text += &format!("\n- {}{kind}: {}", quoted(&multi.name), members.join(", then "));
    }
    if !machine.events.is_empty() {
        text += "\n\n# Events\n";
    }
    for event in &machine.events {
        let payload: Vec<_> =
            event.payload.iter().map(|payload| words::text(&payload.name)).collect();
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
    let is_written = attributes.others.iter().any(|attribute| {
        attribute.name == "doc"
            && words::unwrapped(&attribute.meta).iter().any(|tree| words::is_punct(tree, '='))
    });
    (!is_written).then(|| docs(text))
}

pub(super) fn docs(text: &str) -> TokenStream {
    // `///` keeps its first space, and rustdoc strips only what all lines share.
    let lines = text
        .split('\n')
        .map(|line| if line.is_empty() { String::new() } else { format!(" {line}") });
    code!(#(#[doc = #lines])*)
}
