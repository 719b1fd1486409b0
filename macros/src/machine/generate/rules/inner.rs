//! The way to each inner machine, and to its context.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use super::Writer;
use crate::emit::{code, code_at, declared, located_at, moved_to};
use crate::machine::ast::Place;
use crate::machine::generate::paths::inner_machine;
use crate::machine::generate::user_code::Given;
use crate::machine::generate::variants::variant;
use crate::machine::lower::steps::{InnerIndex, Resumes};
use crate::machine::model::Trigger;
use crate::syntax::words;

impl Writer<'_> {
    /// The place after `with`, borrowed.
    fn place(&self, inner: InnerIndex, borrow: &TokenStream) -> Option<TokenStream> {
        let (host, run) = self.plan.storage.inner[inner];
        let Place { tokens, uses_data, end } = run.place.as_ref()?;
        let data = uses_data.then(|| {
            self.plan.bind_data(
                [declared(&host.name)].into_iter(),
                &code!(__data),
                &code!(#borrow __position.data),
            )
        });
        let borrow = moved_to(*end, borrow);
        Some(code_at!(*end => { #data #borrow #tokens }))
    }

    /// A call of one of the inner machine's ways in.
    fn reach(
        &self,
        inner: InnerIndex,
        borrow: TokenStream,
        method: TokenStream,
        argument: TokenStream,
    ) -> TokenStream {
        let (run, states, context) =
            (self.plan.storage.inner[inner].1, &self.states, &self.plan.types.context);
        let (ty, field, name) = (&run.ty, declared(&run.name), words::text(&run.name));
        let (way, context) = match self.place(inner, &borrow) {
            Some(place) => (code!(<#ty as __ms::Drive<_>>), place),
            None => (code!(<#ty as __ms::Takes<#context>>), code!(__context)),
        };
        code!(#way::#method(#borrow #states.#field, #argument, #context, __listener.inside(#name)))
    }

    pub(super) fn command(
        &self,
        inner: InnerIndex,
        method: TokenStream,
        argument: TokenStream,
    ) -> TokenStream {
        let call = self.reach(inner, code!(&mut), method, argument);
        code!(#call; __listener.comes_out();)
    }

    pub(super) fn start_inner(&self, inner: InnerIndex, resumes: Resumes) -> TokenStream {
        let resumes = matches!(resumes, Resumes::Yes);
        self.command(inner, code!(__start), code!(#resumes))
    }

    pub(super) fn may_stop(&self, inner: InnerIndex) -> TokenStream {
        let change = self.change();
        let call = self.reach(inner, code!(&), code!(__may_stop), code!(#change.next_priority));
        code!(({ let __agrees = #call; __listener.comes_out(); __agrees }))
    }

    pub(super) fn inner_is_done(&self, inner: InnerIndex) -> TokenStream {
        let run = self.plan.storage.inner[inner].1;
        let (machine, states, field) = (inner_machine(run), &self.states, declared(&run.name));
        code!((#machine::CAN_BE_DONE && #machine::is_done(&#states.#field)))
    }

    pub(super) fn rest(&self, inner: InnerIndex, is_active: &TokenStream) -> TokenStream {
        let run = self.plan.storage.inner[inner].1;
        let (machine, states, field) = (inner_machine(run), &self.states, declared(&run.name));
        code!(#machine::tend(&mut #states.#field, __ms::Chore::CountDown { step: __step, is_active: #is_active });)
    }

    /// The statements of `pass(..)`. Every machine but the last gets a clone of the payload.
    pub(super) fn pass(&self, machines: &[(Ident, InnerIndex)]) -> TokenStream {
        let (plan, states, payload) = (self.plan, &self.states, self.payload());
        let statement = |(count, (field, inner)): (usize, &(Ident, InnerIndex))| {
            let part = |Given { local, ty, .. }: &Given| {
                if count == machines.len() {
                    local.to_token_stream()
                } else {
                    code!(<#ty as __ms::PassedPayload>::copy(&#local))
                }
            };
            let parts: Vec<_> = payload.iter().map(part).collect();
            let (ty, at, name) =
                (&plan.storage.inner[*inner].1.ty, field.span(), words::text(field));
            // Of a generic machine's event, only what a bound says is known, and that is the owned form.
            let is_owned =
                plan.machine.header.generics.occur_in(ty) && plan.types.events.borrow.len() == 0;
            let event = match self.handler().map(|handler| handler.trigger) {
                Some(Trigger::Event(event)) => {
                    // A machine that lacks the event is reported where it is named.
                    let mut name = declared(&event.name);
                    name.set_span(located_at(at));
                    let path = if is_owned {
                        code_at!(at => __ms::OwnedEventOf::<#ty>::#name)
                    } else {
                        code_at!(at => __ms::EventOf::<'_, #ty>::#name)
                    };
                    variant(&path, at, event, &parts)
                }
                _ => moved_to(at, &code!(#(#parts)*)),
            };
            let event = if is_owned { code!(__ms::Into::into(#event)) } else { event };
            let context = self.place(*inner, &code!(&mut)).unwrap_or_else(|| {
                code!(<__ms::ContextUseOf<#ty> as __ms::ContextUse>::lend_mut(__context, &mut ()))
            });
            code_at!(at => <#ty as __ms::Drive<_>>::__handle(&mut #states.#field, #event, #context, __listener.inside(#name)); __listener.comes_out();)
        };
        (1..).zip(machines).map(statement).collect()
    }
}
