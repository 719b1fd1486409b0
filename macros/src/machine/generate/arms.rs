//! The parts of one arm: its test, its action, and the method with the user's block.

use proc_macro2::{Ident, Span, TokenStream};

use quote::ToTokens;

use super::hosts;
use super::paths::any_of;
use super::user_code::{Body, Given, argument, mark_used};
use crate::emit::{code, declared, number, receiver, word};
use crate::machine::ast::{Binding, Manner, Timer, TimerKind};
use crate::machine::lower::handlers::{Attempt, Handler, LeafTest, PlannedArm};
use crate::machine::lower::{Plan, attributes};
use crate::machine::model::{Action, Arm, Change, Named, State, Trigger};

/// The arms of one handler, in its method.
pub(super) struct Arms<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) handler: &'a Handler<'a>,
    pub(super) payload: &'a [Given],
    pub(super) time: Option<&'a Given>,
}

impl Arms<'_> {
    /// Whether the arm's code can stand with no `match` around it.
    pub(super) fn always_matches(PlannedArm { arm, test, .. }: &PlannedArm) -> bool {
        matches!(test, LeafTest::Any) && !arm.is_conditional() && arm.attributes.others.is_empty()
    }

    /// What comes before a `match` with bare conditions. It names the context, and borrows all else
    /// that they see until an arm has matched, so that they can only read.
    pub(super) fn prelude(&self) -> TokenStream {
        let (this, payload) =
            (receiver(), self.payload.iter().chain(self.time).map(|given| &given.local));
        // With `ref`, rustc does not advise making the user's context `&mut`.
        let context = self.plan.machine.header.context_binding().map(|name| {
            let used = mark_used(name);
            code!(let ref #name = *__context; #used)
        });
        code!(#context let __read_only = (&*#this, #(&#payload),*);)
    }

    /// All of a `match` arm that comes before `=>`.
    pub(super) fn head(
        &self,
        PlannedArm { arm, test, clock, has_bare_condition, .. }: &PlannedArm,
    ) -> TokenStream {
        // An `expect` can be met in one place only, so the user's method has it if there is one.
        let skipped: &[_] =
            if has_user_method(arm) { &["doc", "rustfmt", "expect"] } else { &["doc", "rustfmt"] };
        let (lints, id) = (attributes::except(&arm.attributes, skipped), &self.plan.types.id);
        let (pattern, in_group) = match test {
            LeafTest::Any => (code!(_), None),
            LeafTest::Leaves(leaves) => (code!(#(#id::#leaves)|*), None),
            LeafTest::Groups { leaves, methods } => {
                let named = (!leaves.is_empty())
                    .then(|| code!((match __leaf { #(#id::#leaves)|* => true, _ => false })));
                let tests: Vec<_> =
                    methods.iter().map(|method| code!(#id::#method(__leaf))).chain(named).collect();
                let any = any_of(&tests);
                (code!(__leaf), Some(code!((#any))))
            }
        };
        let data = arm.binding().map(|binding| {
            let (name, used) = (&binding.name, mark_used(&binding.name));
            let bind = self.bind_data(arm, &code!(#name), &code!(__ms::data(__turn)));
            code!(#bind #used)
        });
        let timer = arm.timer.as_ref().map(|Timer { kind, clause }| {
            let time = self.plan.read(
                (*kind != TimerKind::During).then_some("u32"),
                &clause.expression,
                data.as_ref(),
            );
            let clock = clock
                .map(number)
                .map_or_else(|| code!(__ms::None), |parent| code!(__ms::Some(#parent)));
            let rule = word(kind.word());
            code!(__ms::#rule(__turn, #clock, #time))
        });
        let condition = arm.condition.as_ref().map(|condition| {
            if *has_bare_condition {
                condition.guard()
            } else {
                self.plan.read(Some("bool"), condition, data.as_ref())
            }
        });
        let tests: Vec<_> = [in_group, timer, condition].into_iter().flatten().collect();
        let guard = (!tests.is_empty()).then(|| code!(if #(#tests)&&*));
        code!(#lints #pattern #guard)
    }

    /// The statements that an arm runs once it has matched.
    pub(super) fn action(&self, planned: &PlannedArm) -> TokenStream {
        let (release, effect) =
            (planned.has_bare_condition.then(|| code!(let _ = __read_only;)), self.effect(planned));
        code!(#release #effect)
    }

    fn effect(&self, planned: &PlannedArm) -> TokenStream {
        let (index, is_in_turn) = (
            number(planned.index),
            matches!(self.handler.trigger, Trigger::Tick | Trigger::Finish),
        );
        let effect = match (&planned.arm.action, &planned.attempt) {
            (Action::Change(change), Some(attempt)) => {
                let change = self.change(planned, change, attempt);
                return if is_in_turn { code!(if #change { return; }) } else { code!(#change;) };
            }
            (Action::Finish(_), _) => return code!(__ms::finish(__turn, #index);),
            (Action::Wait(_), _) => return code!(__ms::wait(__turn, #index);),
            (Action::Pass { machines, .. }, _) => {
                hosts::pass(self.plan, self.handler, self.payload, machines)
            }
            (Action::Done(_), _) => {
                let (block, end) = (self.lone_block(planned), is_in_turn.then(|| code!(return;)));
                code!(#block __ms::done(__turn); #end)
            }
            _ => self.lone_block(planned),
        };
        if effect.is_empty() {
            code!(__ms::stay(__turn, #index);)
        } else {
            code!(if __ms::stay(__turn, #index) { #effect })
        }
    }

    fn change(&self, planned: &PlannedArm, change: &Change, attempt: &Attempt) -> TokenStream {
        let rule = if matches!(self.handler.trigger, Trigger::Tick) {
            code!(change_on_tick)
        } else {
            code!(change)
        };
        let manner = manner_name(attempt.manner);
        let how = if attempt.is_inlined {
            code!(__ms::#manner)
        } else {
            code!(__ms::Outlined(__ms::#manner))
        };
        let aim = attempt.history.map(number).map_or_else(
            || self.plan.target_of(&change.target.word),
            |parent| code!(__ms::Resume(#parent)),
        );
        let (index, this, block) =
            (number(planned.index), receiver(), self.block_between(planned, change));
        code!(__ms::#rule(__turn, #index, #how, #aim, #this, __context, #block))
    }

    /// What runs between the two halves of a change.
    fn block_between(&self, planned: &PlannedArm, change: &Change) -> TokenStream {
        let Some(call) = self.call(planned, &code!(__states)) else { return code!(()) };
        let (arm, context) = (planned.arm, &self.plan.types.context);
        if change.data.is_none() && arm.binding().is_none() {
            return code!(__ms::block(|__states, __context: &mut #context| #call));
        }
        let old = match arm.binding() {
            Some(_) => self.bind_data(arm, &bound(arm), &code!(__data)),
            None => code!(__ms::discard(__data);),
        };
        let new = match change.data {
            Some(_) => self.plan.data_pattern([declared(&change.target.word)].into_iter(), &call),
            None => code!(#call; __ms::None),
        };
        let data = self.plan.types.data.as_ref().map(|data| &data.ty);
        code!(__ms::data_block(|__states, __context: &mut #context, __data: __ms::Option<#data>| { #old #new }))
    }

    fn lone_block(&self, planned: &PlannedArm) -> TokenStream {
        let (arm, this) = (planned.arm, receiver());
        let Some(call) = self.call(planned, &code!(#this)) else { return code!() };
        let data =
            arm.binding().map(|_| self.bind_data(arm, &bound(arm), &code!(__ms::data_mut(__turn))));
        code!(#data #call;)
    }

    fn bind_data(&self, arm: &Arm, binding: &TokenStream, data: &TokenStream) -> TokenStream {
        let leaves = arm.reach.iter().map(|leaf| declared(&self.plan.machine.leaf(leaf).name));
        self.plan.bind_data(leaves, binding, data)
    }

    fn call(&self, planned: &PlannedArm, states: &TokenStream) -> Option<TokenStream> {
        let (name, turbofish) = (self.method_name(planned), self.plan.turbofish());
        let given = argument(self.given(planned.arm).into_iter().map(|given| given.local));
        has_user_method(planned.arm)
            .then(|| code!(Self::#name #turbofish(#states, __context #given)))
    }

    /// The payload, the time, and the leaf's data: owned if the leaf is being left, and else lent.
    fn given(&self, arm: &Arm) -> Vec<Given> {
        let data = arm.binding().zip(arm.names.first()).map(|(binding, &(_, named))| {
            let (ty, lend) = (self.data_type(named), arm.change().is_none().then(|| code!(&mut)));
            Given { binding: Some(binding.clone()), local: bound_at(binding), ty: code!(#lend #ty) }
        });
        self.payload.iter().chain(self.time).cloned().chain(data).collect()
    }

    fn data_type(&self, named: Named) -> Option<TokenStream> {
        let Named::Leaf(leaf) = named else { return None };
        let State { data, .. } = self.plan.machine.leaf(leaf);
        data.as_ref().map(|data| &data.ty).map(|ty| code!(#ty))
    }

    /// The method with the arm's block, or with the expression in its `Leaf(EXPR)`.
    pub(super) fn user_method(&self, planned: &PlannedArm) -> Option<TokenStream> {
        let arm = planned.arm;
        let returns = arm.change().and_then(|change| self.data_type(change.target.named));
        let body = match arm.change().and_then(|change| change.data.as_ref()) {
            Some(data) => Body {
                braces: data.end,
                inner_attributes: None,
                code: data.value(),
                returns: returns.as_ref(),
                calls_self_elapsed: data.calls_self_elapsed,
            },
            None => arm.block()?.into(),
        };
        let method = self.plan.user_method(&self.method_name(planned), &self.given(arm), body);
        let attributes = attributes::except(&arm.attributes, &["rustfmt"]);
        Some(code!(#attributes #method))
    }

    fn method_name(&self, planned: &PlannedArm) -> Ident {
        word(&format!("__block_{}_{}", self.handler.stem, planned.index))
    }
}

/// Our local for the data that a pattern binds. If alternatives differ in type, the error is there.
fn bound_at(binding: &Binding) -> Ident {
    Ident::new("__bound", Span::mixed_site().located_at(binding.name.span()))
}

fn bound(arm: &Arm) -> TokenStream {
    arm.binding().map(bound_at).into_token_stream()
}

fn has_user_method(arm: &Arm) -> bool {
    arm.block().is_some() || arm.change().is_some_and(|change| change.data.is_some())
}

pub(super) fn manner_name(manner: Manner) -> TokenStream {
    match manner {
        Manner::Set => code!(Set),
        Manner::Reset => code!(Reset),
        Manner::Cancel => code!(Cancel),
        Manner::Force => code!(Force),
    }
}
