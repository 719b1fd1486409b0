//! The user's code that stands outside any arm: scores, weights, margins and `observe`.

use proc_macro2::{Ident, TokenStream};

use super::Writer;
use crate::emit::{code, number, receiver, word};
use crate::machine::ast::{Item, MultiKind};
use crate::machine::generate::user_code::Given;
use crate::machine::lower::{Plan, attributes};
use crate::machine::model::{Multi, MultiIndex};
use crate::machine::naming;
use crate::syntax::Generics;

pub(super) fn methods(plan: &Plan) -> TokenStream {
    let ranked = plan
        .machine
        .multis
        .iter()
        .filter(|multi| matches!(multi.kind, MultiKind::Best | MultiKind::Random));
    ranked.map(|multi| figures_and_margin(plan, multi)).chain(observer(plan)).collect()
}

fn name(what: &str, multi: &Multi) -> Ident {
    word(&format!("__{what}_of_{}", naming::snake_case(&multi.name)))
}

fn figures_and_margin(plan: &Plan, multi: &Multi) -> TokenStream {
    let method = |what, returns: TokenStream, value: TokenStream| {
        let (this, context) = (receiver(), &plan.types.context);
        let parameters = code!(&#this, __context: &#context);
        let signature = plan.signature(
            &name(what, multi),
            &Generics::default(),
            &parameters,
            &code!(-> #returns),
        );
        code!(#[inline(always)] #signature { #value })
    };
    let figures = multi.members.iter().map(|member| match &member.figure {
        Some(figure) => plan.read(Some("f32"), figure, None),
        None => code!(1.0),
    });
    let count = number(multi.members.len());
    let figures = method("figures", code!([__ms::f32; #count]), code!([#(#figures),*]));
    let margin = multi.margin.as_ref().map(|margin| {
        method("margin", code!(__ms::f32), plan.read(Some("f32"), &margin.expression, None))
    });
    code!(#figures #margin)
}

fn observer(plan: &Plan) -> Option<TokenStream> {
    let Item { attributes, body: observer, .. } = plan.machine.observer.as_ref()?;
    let (attributes, machine) = (attributes::all(attributes), &plan.types.machine.ty);
    let change = Given::named(observer.binding.as_ref(), "__change", code!(__ms::Change<#machine>));
    let method = plan.user_method(&word("__observe"), &[change], (&observer.block).into());
    Some(code!(#attributes #[inline] #method))
}

impl Writer<'_> {
    pub(super) fn figures(&self, multi: MultiIndex) -> TokenStream {
        self.read_of("figures", multi)
    }

    pub(super) fn margin(&self, index: MultiIndex) -> Option<TokenStream> {
        let multi = &self.plan.machine.multis[index];
        (multi.kind == MultiKind::Best && multi.margin.is_some())
            .then(|| self.read_of("margin", index))
    }

    fn read_of(&self, what: &str, multi: MultiIndex) -> TokenStream {
        let (states, name, turbofish) =
            (&self.states, name(what, &self.plan.machine.multis[multi]), self.plan.turbofish());
        code!(#states.#name #turbofish(__context))
    }
}
