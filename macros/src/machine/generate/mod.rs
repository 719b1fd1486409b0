//! Writes a machine. Nothing here can fail.
//!
//! The types come first, in the caller's scope. Their impls follow in a private one.

mod arms;
mod attributes;
mod dispatch;
mod docs;
mod events;
mod graph;
mod ids;
mod layout;
mod methods;
mod order;
mod parents;
mod settings;
mod storage;
mod stub;
mod tick;
mod turns;
mod types;
mod user_code;
mod views;
mod writer;

use proc_macro2::TokenStream;

use super::model::Machine;
use super::parse::Question;
use crate::emit::{self, code};
use crate::errors::Errors;
use turns::Turns;
use writer::Writer;

pub(super) use stub::stub;

pub(super) fn machine(machine: &Machine, errors: &Errors) -> TokenStream {
    let writer = &Writer::new(machine);
    let types = types::all(writer);
    let impls = [
        layout::layout(writer),
        methods::inherent(writer),
        handlers(writer),
        dispatch::dispatch(writer),
        storage::all(writer),
        settings::all(writer),
        ids::all(writer),
        order::checks(writer),
    ];
    let lints = attributes::lint_levels(&machine.header.attributes);
    let deprecated = attributes::allow_deprecated(machine);
    let impls = emit::private_scope(&writer.runtime, &impls.into_iter().collect());
    code!(#errors #types #lints #deprecated #impls)
}

/// All that holds the user's arms and blocks.
fn handlers(w: &Writer) -> TokenStream {
    let events = w.model.events.iter().map(|event| events::handler(w, event));
    let others = [Turns::Tick.handler(w), Turns::Finish.handler(w), user_code::observer(w)];
    events.chain(others.into_iter().flatten()).collect()
}

/// Calls the macro again, with the answer to one more `cfg` predicate.
pub(super) fn ask_again(question: &Question) -> TokenStream {
    let Question { runtime, answers, predicate, declaration } = question;
    let runtime = emit::runtime(runtime.as_ref());
    // At the call site, so that the second call means by a name what the first one did.
    quote::quote! {
        #[cfg(#predicate)]
        #runtime::state_machine! { @cfg(#(#answers)* true) #declaration }
        #[cfg(not(#predicate))]
        #runtime::state_machine! { @cfg(#(#answers)* false) #declaration }
    }
}
