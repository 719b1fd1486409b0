//! Names for the bits of a status and for the places in a position, so that no state goes by a number.

use proc_macro2::{Ident, Literal, TokenStream};

use crate::emit::{code, declared, word};
use crate::machine::lower::Plan;
use crate::machine::lower::steps::{Clock, InnerIndex, Mark, StepOf};
use crate::machine::model::{MultiIndex, StateIndex};
use crate::machine::naming;
use crate::syntax::words;

pub(super) fn all(plan: &Plan) -> TokenStream {
    let Plan { machine, storage, .. } = plan;
    let (status, index) = (plan.status_type(), word("usize"));
    let masks = [
        ("FINISHED", 1),
        ("DONE", storage.status.done),
        ("WATCH", storage.status.watch),
        ("STEP", storage.status.step),
    ];
    let parents = |parents: &[StateIndex]| -> Vec<_> {
        parents.iter().map(|&parent| declared(&machine.states[parent].name)).zip(0..).collect()
    };
    let watchers = storage
        .watchers
        .iter()
        .map(|&multi| (declared(&machine.multis[multi].name), storage.watch_bits(multi)));
    let remembered = machine.runs().zip(&storage.memories).filter(|(_, memory)| memory.is_some());
    let modules = [
        module("__status", &status, masks.map(|(name, mask)| (word(name), mask)).into()),
        module("__watch", &status, watchers.collect()),
        module(
            "__step",
            &status,
            storage
                .steps
                .iter()
                .map(|&step| (step_name(plan, step), storage.step_bits(step)))
                .collect(),
        ),
        module("__clock", &index, parents(&storage.clocked)),
        module("__history", &index, parents(&storage.resumed)),
        module(
            "__started",
            &index,
            remembered.map(|((_, run), _)| declared(&run.name)).zip(0..).collect(),
        ),
    ];
    let earlier = storage
        .steps
        .iter()
        .filter(|step| step.index > 0)
        .map(|&next| plan.step(StepOf { index: next.index - 1, ..next }));
    let has_next_step = storage.has_later_steps().then(|| {
        code! {
            #[inline(always)]
            const fn __has_next_step(__bits: __ms::#status) -> __ms::bool {
                match __bits & __status::STEP { #(#earlier)|* => true, _ => false }
            }
        }
    });
    code!(#(#modules)* #has_next_step)
}

fn module(name: &str, ty: &Ident, constants: Vec<(Ident, u32)>) -> Option<TokenStream> {
    let name = word(name);
    let constant = |(name, value): &(Ident, u32)| {
        let value = Literal::u32_unsuffixed(*value);
        code!(pub const #name: ::core::primitive::#ty = #value;)
    };
    let items = constants.iter().map(constant);
    (!constants.is_empty()).then(|| code!(mod #name { #(#items)* }))
}

/// `Slam_1` is the first step of `Slam`.
fn step_name(plan: &Plan, StepOf { sequence, index }: StepOf) -> Ident {
    let sequence = &plan.machine.multis[sequence].name;
    naming::named_after(sequence, &format!("{}_{}", words::text(sequence), index + 1))
}

impl Plan<'_> {
    pub(super) fn watch(&self, multi: MultiIndex) -> TokenStream {
        let name = declared(&self.machine.multis[multi].name);
        code!(__watch::#name)
    }

    pub(super) fn step(&self, step: StepOf) -> TokenStream {
        let name = step_name(self, step);
        code!(__step::#name)
    }

    pub(super) fn clock(&self, clock: Clock) -> TokenStream {
        match clock {
            Clock::Leaf => code!(__position.clock),
            Clock::Machine => self.mark(Mark::Overtime(clock)),
            Clock::Parent(parent) => {
                let name = declared(&self.machine.states[parent].name);
                code!(__position.clocks[__clock::#name])
            }
        }
    }

    pub(super) fn mark(&self, mark: Mark) -> TokenStream {
        let name = word(&mark.name(self.machine));
        code!(__position.marks.#name)
    }

    pub(super) fn arrival(&self, inner: InnerIndex) -> TokenStream {
        let field = naming::arrival(&self.storage.inner[inner].1.name);
        code!(__position.marks.#field.0)
    }

    pub(super) fn started(&self, inner: InnerIndex) -> TokenStream {
        let name = declared(&self.storage.inner[inner].1.name);
        code!(__position.started[__started::#name])
    }
}
