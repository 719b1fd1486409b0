//! The user's code that stands outside any arm: figures, durations, `time_scale` and `observe`.

use proc_macro2::{Ident, TokenStream};

use super::Writer;
use crate::emit::{code, code_at, number, receiver, word};
use crate::machine::ast::{Item, MultiKind};
use crate::machine::generate::user_code::Given;
use crate::machine::lower::{Plan, attributes};
use crate::machine::model::{Multi, MultiIndex, State};
use crate::machine::naming;
use crate::syntax::Generics;

pub(super) fn methods(plan: &Plan) -> TokenStream {
    let ranked = plan
        .machine
        .multis
        .iter()
        .filter(|multi| matches!(multi.kind, MultiKind::Best | MultiKind::Random));
    let durations = plan.machine.states.iter().filter_map(|state| duration(plan, state));
    let time_scale = plan.machine.time_scale.iter().map(|item| {
        method(
            plan,
            &word("__time_scale"),
            code!(__ms::f32),
            plan.read(Some("f32"), &item.body, None),
        )
    });
    ranked
        .map(|multi| figures_and_margin(plan, multi))
        .chain(durations)
        .chain(time_scale)
        .chain(observer(plan))
        .collect()
}

fn name(what: &str, owner: &Ident) -> Ident {
    word(&format!("__{what}_of_{}", naming::snake_case(owner)))
}

fn method(plan: &Plan, name: &Ident, returns: TokenStream, value: TokenStream) -> TokenStream {
    let (this, context) = (receiver(), &plan.types.context);
    let signature = plan.signature(
        name,
        &Generics::default(),
        &code!(&#this, __context: &#context),
        &code!(-> #returns),
    );
    code!(#[inline(always)] #signature { #value })
}

fn figures_and_margin(plan: &Plan, multi: &Multi) -> TokenStream {
    let figures = multi.members.iter().map(|member| match &member.figure {
        Some(figure) => plan.read(Some("f32"), figure, None),
        None => code!(1.0),
    });
    let count = number(multi.members.len());
    let figures = method(
        plan,
        &name("figures", &multi.name),
        code!([__ms::f32; #count]),
        code!([#(#figures),*]),
    );
    let margin = multi.margin.as_ref().map(|margin| {
        method(
            plan,
            &name("margin", &multi.name),
            code!(__ms::f32),
            plan.read(Some("f32"), &margin.expression, None),
        )
    });
    code!(#figures #margin)
}

/// A literal needs no method.
fn duration(plan: &Plan, state: &State) -> Option<TokenStream> {
    let (time, name) = (&state.traits.lasts.as_ref()?.expression, name("lasts", &state.name));
    if state.traits.lasts_at_random {
        let range = plan.read(None, time, None);
        return Some(method(
            plan,
            &name,
            code!((__ms::u32, __ms::u32)),
            code_at!(time.end => __ms::ends_of(#range)),
        ));
    }
    (!time.is_plain_time())
        .then(|| method(plan, &name, code!(__ms::u32), plan.read(Some("u32"), time, None)))
}

fn observer(plan: &Plan) -> Option<TokenStream> {
    let Item { attributes, body: observer, .. } = plan.machine.observer.as_ref()?;
    let (attributes, machine) = (attributes::all(attributes), &plan.types.machine.ty);
    let change = Given::named(observer.binding.as_ref(), "__change", code!(__ms::Change<#machine>));
    let method = plan.user_method(&word("__observe"), &[change], (&observer.block).into(), None);
    Some(code!(#attributes #[inline] #method))
}

impl Writer<'_> {
    pub(super) fn figures(&self, multi: MultiIndex) -> TokenStream {
        self.read(&name("figures", &self.plan.machine.multis[multi].name))
    }

    pub(super) fn margin(&self, multi: &Multi) -> TokenStream {
        multi
            .margin
            .as_ref()
            .map_or_else(|| code!(0.0), |_| self.read(&name("margin", &multi.name)))
    }

    /// A time, or the two ends of a range.
    pub(super) fn lasts(&self, state: &State) -> TokenStream {
        match &state.traits.lasts {
            Some(lasts) if lasts.expression.is_plain_time() && !state.traits.lasts_at_random => {
                lasts.expression.value().clone()
            }
            _ => self.read(&name("lasts", &state.name)),
        }
    }

    pub(super) fn time_scale(&self) -> TokenStream {
        self.read(&word("__time_scale"))
    }

    fn read(&self, method: &Ident) -> TokenStream {
        let (states, turbofish) = (&self.states, self.plan.turbofish());
        code!(#states.#method #turbofish(__context))
    }
}
