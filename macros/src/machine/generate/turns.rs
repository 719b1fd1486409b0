//! `on tick` and `on finish`, whose arms each get a turn, up to the first that changes the state.

use proc_macro2::TokenStream;

use super::arms::{self, Handler};
use super::writer::Writer;
use super::{attributes, user_code};
use crate::emit::code;
use crate::machine::ast::Item;
use crate::machine::model::Arm;

#[derive(Clone, Copy)]
pub(super) enum Turns {
    Tick,
    Finish,
}

impl Turns {
    fn item<'a>(self, w: &Writer<'a>) -> Option<(&'static str, &'a Item<Vec<Arm>>)> {
        match self {
            Self::Tick => Some(("tick", w.model.on_tick.as_ref()?)),
            Self::Finish => Some(("finish", w.model.on_finish.as_ref()?)),
        }
    }

    /// The methods, if the machine has such arms.
    pub(super) fn handler(self, w: &Writer) -> Option<TokenStream> {
        let (stem, Item { attributes, body: arms, .. }) = self.item(w)?;
        let handler = Handler::new(w, stem, &[], arms);
        let turns = arms.iter().enumerate().filter_map(|(index, arm)| {
            let statement = self.attempt(&handler, index).or_else(|| handler.effect(index));
            if Handler::always_matches(arm) {
                return statement;
            }
            let head = handler.head(arm)?;
            Some(code!(match position.current() { #head => { #statement } _ => {} }))
        });
        let machine = &w.machine.ty;
        let returns = can_change(arms).then(|| code!(__ms::Option<__ms::Change<#machine>>));
        let no_change = can_change(arms).then(|| code!(__ms::None));
        let methods = handler.methods(returns.as_ref(), &code!(#(#turns)* #no_change));
        let docs = attributes::only(attributes, &["doc"]);
        Some(user_code::states_impl(w, attributes, &code!(#docs #methods)))
    }

    fn attempt(self, handler: &Handler, index: usize) -> Option<TokenStream> {
        let (rule, ends_turns, result) = match self {
            Self::Tick => (code!(change_on_tick), code!(__ms::Break(change)), code!(change)),
            Self::Finish => {
                (code!(change), code!(__ms::Outcome::Changed(change)), code!(__ms::Some(change)))
            }
        };
        let attempt = handler.change(index, &rule)?;
        Some(code!(if let #ends_turns = #attempt { return #result; }))
    }

    /// The step of a tick that runs these arms, and `on_change` if one of them made a `change`.
    pub(super) fn step(self, w: &Writer, on_change: &TokenStream) -> Option<TokenStream> {
        let (stem, item) = self.item(w)?;
        let call = arms::call(w, &code!(states), stem, &[]);
        let deciding = || code!(if let change @ __ms::Some(_) = #call { #on_change });
        Some(if can_change(&item.body) { deciding() } else { code!(#call;) })
    }
}

/// If not, the method returns nothing, and an unoptimised tick has one test less.
fn can_change(arms: &[Arm]) -> bool {
    arms.iter().any(|arm| arm.aim.is_some())
}
