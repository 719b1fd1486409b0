//! Refuses input that is deep enough to overflow the stack of a recursive parser.

use proc_macro2::{TokenStream, TokenTree};
use syn::{Error, Result};

const MAX_BRACKETS: usize = 128;

/// Runs first, and does not recurse. After it, code may recurse into groups.
pub(crate) fn check_brackets(tokens: &TokenStream) -> Result<()> {
    let mut open = vec![tokens.clone().into_iter()];
    while let Some(innermost) = open.last_mut() {
        match innermost.next() {
            Some(TokenTree::Group(group)) if open.len() > MAX_BRACKETS => {
                let message = format!(
                    "brackets are nested more than {MAX_BRACKETS} deep here; flatten them \
                     (states may be nested 32 deep)"
                );
                return Err(Error::new(group.span_open(), message));
            }
            Some(TokenTree::Group(group)) => open.push(group.stream().into_iter()),
            Some(_) => {}
            None => drop(open.pop()),
        }
    }
    Ok(())
}
