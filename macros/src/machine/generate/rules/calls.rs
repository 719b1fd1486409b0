//! A call of a routine, with an argument for each of its parameters.

use proc_macro2::TokenStream;

use super::Writer;
use super::shapes::{Shape, Takes, shape};
use crate::emit::{code, word};
use crate::machine::generate::user_code::tuple;
use crate::machine::lower::steps::{Aim, Call, Routine, Stretch};

impl Writer<'_> {
    pub(super) fn call(&self, call: &Call) -> TokenStream {
        let copies = match call.routine {
            Routine::Arms(handler) | Routine::Foresee(handler)
                if self.plan.handlers[handler].slot.is_some() =>
            {
                self.copied_payload(handler)
            }
            _ => Vec::new(),
        };
        let written = self.call_with(call, &copies);
        if call.routine == Routine::Retry {
            let step = self.step();
            return code!(__ms::aging_on_panic(__kept, #step, |__kept| #written));
        }
        written
    }

    pub(super) fn call_with(
        &self,
        Call { routine, aim, manner, stretch, is_late, flags }: &Call,
        payload: &[TokenStream],
    ) -> TokenStream {
        let Shape { name, takes, writes, .. } = shape(self.plan, *routine);
        let has_hosts = self.plan.storage.has_hosts;
        let arguments = takes.iter().map(|takes| match takes {
            Takes::Leaf => {
                let leaf = self.leaf_of(aim.unwrap_or(Aim::GivenLeaf));
                code!(#leaf,)
            }
            Takes::Target => {
                let target = self.target_of(aim.unwrap_or(Aim::GivenTarget));
                code!(#target,)
            }
            Takes::Manner => {
                let manner = self.manner(*manner);
                code!(#manner,)
            }
            Takes::Search => code!(__search,),
            Takes::Change => {
                let change = self.change();
                code!(#change,)
            }
            Takes::Winner if self.plan.storage.has_dice => {
                code!(__search.change, (__search.status, __search.dice),)
            }
            Takes::Winner => code!(__search.change, __search.status,),
            Takes::Level | Takes::InnerStep if !has_hosts => code!(),
            Takes::Level if !is_late => code!(0,),
            Takes::Level if stretch.is_some() => code!(__position.marks.restarted.0,),
            Takes::Level => code!(__position.marks.entered.0,),
            Takes::InnerStep if self.plan.machine.is_timed_by_updates() => code!(__step,),
            Takes::InnerStep => code!(__inner_step,),
            Takes::Unspent => code!(&mut __unspent,),
            Takes::Turn => code!(__turn,),
            Takes::Stretch => {
                let first = if matches!(stretch, Some(Stretch::Remaining)) {
                    code!(__turn.next_block)
                } else {
                    code!(0)
                };
                let stretch = self.stretch(stretch.unwrap_or(Stretch::Step));
                code!((#stretch, #first),)
            }
            Takes::Flags => {
                let flags = flags.iter().map(|flag| self.test(flag));
                code!(#(#flags,)*)
            }
            Takes::Foresight => code!(__due,),
            Takes::Kept => code!(__kept,),
            Takes::Context => code!(__context,),
            Takes::Surroundings => {
                let step = self.needs_step().then(|| self.step()).into_iter();
                let has_result = writes && self.plan.machine.header.result.is_some();
                let own =
                    if has_result { code!((__position, __result)) } else { code!(__position) };
                code!(#own, __context, #(#step,)*)
            }
            Takes::Payload => tuple(payload).map(|payload| code!(#payload,)).unwrap_or_default(),
        });
        let (states, name, turbofish) =
            (&self.states, word(&name), self.plan.turbofish_and(&code!(_)));
        code!(#states.#name #turbofish(#(#arguments)* __listener))
    }
}
