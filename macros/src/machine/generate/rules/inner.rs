//! The way to each inner machine, and to its context.

use proc_macro2::TokenStream;

use super::Writer;
use crate::emit::{code, code_at, declared, moved_to};
use crate::machine::ast::Place;
use crate::machine::generate::paths::inner_machine;
use crate::machine::lower::steps::{Call, InnerIndex, Mark, Resumes, Routine, Stop};
use crate::machine::model::Trigger;
use crate::syntax::words;

pub(super) fn stop_name(stop: Stop) -> TokenStream {
    match stop {
        Stop::ForNow => code!(__ms::Stop::ForNow),
        Stop::Final => code!(__ms::Stop::Final),
        Stop::Release => code!(__ms::Stop::Release),
    }
}

impl Writer<'_> {
    /// The place after `with`, borrowed.
    pub(super) fn place(&self, inner: InnerIndex, borrow: &TokenStream) -> Option<TokenStream> {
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

    /// The listener for a call of the inner machine.
    fn inside(&self, inner: InnerIndex) -> TokenStream {
        let name = words::text(&self.plan.storage.inner[inner].1.name);
        code!(__listener.inside(#name))
    }

    /// The same for a call whose news the host hears. With `asks`, it notes in `__taken` whether an event is taken.
    pub(super) fn hearing(&self, inner: InnerIndex, asks: bool) -> TokenStream {
        let (ty, listener) = (&self.plan.storage.inner[inner].1.ty, self.inside(inner));
        let leaves = self.plan.handlers.iter().enumerate().filter_map(|(index, handler)| match handler.trigger {
            Trigger::News(news) if news.inner == inner && !news.is_done() => {
                let (leaf, mark) = (&news.word, self.plan.mark(Mark::News(index)));
                Some(code_at!(leaf.span() => (__ms::StateIdOf::<#ty>::#leaf as __ms::usize, __ms::Cell::from_mut(&mut #mark))))
            }
            _ => None,
        });
        let leaves: Vec<_> = leaves.collect();
        let taken = if asks { code!(__ms::Some(&__taken)) } else { code!(__ms::None) };
        if leaves.is_empty() && !asks {
            listener
        } else {
            code!(__ms::Relay::hearing(#listener, &[#(#leaves),*], #taken))
        }
    }

    /// The trait with the inner machine's ways in, the machine, and its context.
    fn way_in_to(&self, inner: InnerIndex, borrow: &TokenStream) -> [TokenStream; 3] {
        let (run, states, context) =
            (self.plan.storage.inner[inner].1, &self.states, &self.plan.types.context);
        let (ty, field) = (&run.ty, declared(&run.name));
        let machine = code!(#borrow #states.#field);
        match self.place(inner, borrow) {
            Some(place) => [code!(<#ty as __ms::Drive<_>>), machine, place],
            None => [code!(<#ty as __ms::Takes<#context>>), machine, code!(__context)],
        }
    }

    pub(super) fn inner_is_due(&self, inner: InnerIndex) -> TokenStream {
        let [way, machine, context] = self.way_in_to(inner, &code!(&));
        code!(__due.take_from_inner(#way::__due(#machine, #context)))
    }

    /// A call of one of those ways in.
    fn reach(
        &self,
        inner: InnerIndex,
        borrow: TokenStream,
        method: TokenStream,
        arguments: TokenStream,
        listener: TokenStream,
    ) -> TokenStream {
        let [way, machine, context] = self.way_in_to(inner, &borrow);
        code!(#way::#method(#machine, #arguments, #context, #listener))
    }

    fn command(
        &self,
        inner: InnerIndex,
        method: TokenStream,
        arguments: TokenStream,
        listener: TokenStream,
    ) -> TokenStream {
        let call = self.reach(inner, code!(&mut), method, arguments, listener);
        code!(#call; __listener.comes_out();)
    }

    pub(super) fn start_inner(&self, inner: InnerIndex, resumes: Resumes) -> TokenStream {
        let resumes = matches!(resumes, Resumes::Yes);
        self.command(inner, code!(__start), code!(#resumes), self.inside(inner))
    }

    pub(super) fn tick_inner(&self, inner: InnerIndex) -> TokenStream {
        let arrival = self.plan.arrival(inner);
        self.command(
            inner,
            code!(__tick),
            code!(__inner_step, #arrival),
            self.hearing(inner, false),
        )
    }

    pub(super) fn stop_inner(&self, inner: InnerIndex, stop: Stop) -> TokenStream {
        let priority = if self.routine == Routine::Stop {
            code!(__priority)
        } else {
            code!(__change.next_priority)
        };
        let stop = stop_name(stop);
        self.command(inner, code!(__stop), code!(#priority, #stop), self.inside(inner))
    }

    pub(super) fn may_stop(&self, inner: InnerIndex) -> TokenStream {
        let change = self.change();
        let call = self.reach(
            inner,
            code!(&),
            code!(__may_stop),
            code!(#change.next_priority),
            self.inside(inner),
        );
        code!(({ let __agrees = #call; __listener.comes_out(); __agrees }))
    }

    pub(super) fn forget_all(&self) -> TokenStream {
        let states = &self.states;
        let machines = self.plan.storage.inner.iter().map(|(_, run)| {
            let (machine, field) = (inner_machine(run), declared(&run.name));
            code!(#machine::tend(&mut #states.#field, __ms::Chore::Forget);)
        });
        code!(__ms::Position::forget(__position); #(#machines)*)
    }

    /// The arms of `on name.done` own the result, unless their target refuses.
    pub(super) fn try_news(&self, call: &Call) -> TokenStream {
        let Routine::Arms(handler) = call.routine else { return code!() };
        let Trigger::News(news) = self.plan.handlers[handler].trigger else { return code!() };
        let run = self.plan.storage.inner[news.inner].1;
        let (states, field, machine, ty) =
            (&self.states, declared(&run.name), inner_machine(run), &run.ty);
        let Some(result) = news.payload.parts.first().map(|part| &part.ty) else {
            let (call, drop) = (
                self.call(call),
                news.is_done().then(|| code!(#machine::drop_result(&mut #states.#field);)),
            );
            return code!(#drop let __outcome = #call;);
        };
        let (result_of, call) =
            (code!(<#result as __ms::ResultOf<#ty>>), self.call_with(call, &[code!(__value)]));
        code! {
            let mut __unspent = __ms::None;
            let __outcome = match #result_of::take(&mut #states.#field) {
                __ms::Some(__value) => #call,
                __ms::None => __ms::Outcome::Unchanged,
            };
            if let __ms::Some(__value) = __unspent { #result_of::give_back(&mut #states.#field, __value) }
        }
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
}
