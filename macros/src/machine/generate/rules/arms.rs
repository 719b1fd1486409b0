//! An arm's pattern, timer and condition, and the method with its block.

use proc_macro2::{Ident, Span, TokenStream};
use quote::ToTokens;

use super::Writer;
use super::foresight::misplaces_a_method;
use super::passing::is_used_after_passing;
use crate::emit::{code, declared, receiver, word};
use crate::machine::ast::Binding;
use crate::machine::generate::paths::joined;
use crate::machine::generate::user_code::{Body, Given, argument, mark_used};
use crate::machine::lower::attributes;
use crate::machine::lower::handlers::{LeafTest, PlannedArm};
use crate::machine::lower::steps::{Routine, Step};
use crate::machine::model::{Arm, Named, Trigger};

impl Writer<'_> {
    /// What the function takes for its arms.
    pub(super) fn payload(&self) -> Vec<Given> {
        match self.handler().map(|handler| handler.trigger) {
            Some(Trigger::Other) => vec![Given::new(None, "__event", &self.plan.types.events.ty)],
            trigger => Given::payload(trigger.map_or(&[], Trigger::payload)),
        }
    }

    /// The name in `timed(time)`.
    fn timing(&self) -> Option<Given> {
        let name = self
            .plan
            .machine
            .time_binding()
            .filter(|_| self.handler().is_some() && !matches!(self.routine, Routine::Keep(_)));
        name.map(|name| Given::named(Some(name), "", code!(__ms::Timing)))
    }

    pub(super) fn arms_prologue(&self) -> TokenStream {
        let (timing, step) = (self.timing(), self.step());
        // `due_in` is told only by the conditions that name it.
        let listener = if self.foresees() { code!(()) } else { code!(__listener) };
        let clock = timing.iter().map(|Given { local, .. }| code!(let #local = __ms::timing(__position.clock, #step, #listener);));
        let named = self
            .payload()
            .into_iter()
            .chain(timing.clone())
            .filter(|given| given.binding.is_some());
        let used = named.map(|given| mark_used(&given.local));
        code!(#(#clock)* #(#used)*)
    }

    /// A `match` on the leaf, in which the first arm that holds acts.
    pub(super) fn arms(&self, arms: &[(&PlannedArm, Vec<Step>)]) -> TokenStream {
        if let Some((_, steps)) = arms
            .first()
            .filter(|(first, _)| first.always_matches() && first.arm.attributes.others.is_empty())
        {
            let steps = self.steps(steps);
            return code!({ #steps });
        }
        let cases = arms.iter().map(|(arm, steps)| {
            let release =
                (arm.has_bare_condition || arm.binds).then(|| code!(let _ = __read_only;));
            let (head, steps) = (self.head(arm), self.steps(steps));
            code!(#head => { #release #steps })
        });
        // `check` has seen to it that every leaf is covered, and rustc cannot tell through a guard.
        let rest =
            (!arms.last().is_some_and(|(last, _)| last.always_matches())).then(|| code!(_ => {}));
        let prelude = arms
            .iter()
            .any(|(arm, _)| arm.has_bare_condition || arm.binds)
            .then(|| self.read_only());
        code!(#prelude match __position.leaf { #(#cases)* #rest })
    }

    /// What comes before a `match` with bare conditions. It names the context, and borrows all else
    /// that they see until an arm has matched, so that they can only read.
    fn read_only(&self) -> TokenStream {
        let this = receiver();
        let given = self.payload().into_iter().chain(self.timing()).map(|given| given.local);
        // With `ref`, rustc does not advise making the user's context `&mut`.
        let context = self.plan.machine.header.context_binding().map(|name| {
            let used = mark_used(name);
            // If the payload has the same name, that is an error already, and the payload's is the one meant.
            let namesake =
                self.payload().into_iter().map(|given| given.local).find(|local| local == name);
            let (hold, restore) = namesake
                .map(|local| (code!(let __held = #local;), code!(let #local = __held;)))
                .unzip();
            code!(#hold let ref #name = *__context; #used #restore)
        });
        code!(#context let __read_only = (&*#this, #(&#given),*);)
    }

    /// All of a `match` arm that comes before `=>`.
    fn head(
        &self,
        PlannedArm { arm, test, has_bare_condition, binds, .. }: &PlannedArm,
    ) -> TokenStream {
        // An `expect` can be met in one place only, so the user's method has it if there is one.
        let skipped: &[_] = if arm.has_code() && (!binds || self.foresees()) {
            &["doc", "rustfmt", "expect"]
        } else {
            &["doc", "rustfmt"]
        };
        let (lints, id) = (attributes::except(&arm.attributes, skipped), &self.plan.types.id);
        let (pattern, in_group) = match test {
            _ if matches!(self.routine, Routine::ParentHooks(..)) => (code!(_), None),
            LeafTest::Any => (code!(_), None),
            LeafTest::Leaves(leaves) => (code!(#(#id::#leaves)|*), None),
            LeafTest::Groups { leaves, methods } => {
                let named = (!leaves.is_empty())
                    .then(|| code!((match __leaf { #(#id::#leaves)|* => true, _ => false })));
                let any = joined(
                    &code!(||),
                    methods.iter().map(|method| code!(#id::#method(__leaf))).chain(named),
                );
                (code!(__leaf), Some(code!((#any))))
            }
        };
        let data = self.lent_data(arm);
        let timer = arm.timer.as_ref().map(|timer| self.timer(arm, timer, data.as_ref()));
        let condition = arm.condition.as_ref().map(|condition| {
            if self.foresees() && misplaces_a_method(condition.to_token_stream()) {
                code!(!__due.reads_time())
            } else if *binds && !self.foresees() {
                let data = arm.binding().map(|Binding { name, .. }| {
                    let (pattern, used) = (self.data_pattern(arm, &code!(#name)), mark_used(name));
                    code!(let #pattern = &__position.data && { #used true } &&)
                });
                let guard = self.let_guard(arm, &condition.links);
                code!(#data #guard)
            } else if *binds || arm.lets().any(|binding| self.borrows_payload(binding)) {
                let guard = self.let_guard(arm, &condition.links);
                self.plan.read_code(
                    Some("bool"),
                    condition,
                    &code!(if #guard { true } else { false }),
                    data.as_ref(),
                )
            } else if *has_bare_condition {
                condition.guard()
            } else {
                self.plan.read(Some("bool"), condition, data.as_ref())
            }
        });
        let reads = arm.condition.as_ref().and_then(|condition| self.note_of_reading(condition));
        let tests: Vec<_> = [in_group, timer, reads, condition].into_iter().flatten().collect();
        let guard = (!tests.is_empty()).then(|| code!(if #(#tests)&&*));
        code!(#lints #pattern #guard)
    }

    /// What runs between the two halves of a change.
    pub(super) fn hand_over(&self, planned: Option<&PlannedArm>) -> TokenStream {
        let Some(planned @ PlannedArm { arm, .. }) = planned else {
            return code!(__ms::hand_over(__position, |_| __ms::None););
        };
        let call = self.block_call(planned);
        if !self.plan.storage.has_data {
            return code!(#call;);
        }
        let old = match arm.binding() {
            Some(_) => self.bind_data(arm, &bound(arm), &code!(__data)),
            None => code!(__ms::discard(__data);),
        };
        let new = match arm.change().filter(|change| change.data.is_some()) {
            Some(change) => {
                self.plan.data_pattern([declared(&change.target.word)].into_iter(), &call)
            }
            None => code!(#call; __ms::None),
        };
        code!(__ms::hand_over(__position, |__data| { #old #new });)
    }

    pub(super) fn lone_block(&self, planned: &PlannedArm) -> TokenStream {
        let (arm, call) = (planned.arm, self.block_call(planned));
        let data =
            arm.binding().map(|_| self.bind_data(arm, &bound(arm), &code!(&mut __position.data)));
        match arm.action.value() {
            Some(_) => code!(#data *__result = __ms::Some(#call);),
            None => code!(#data #call;),
        }
    }

    fn data_pattern(&self, arm: &Arm, binding: &TokenStream) -> TokenStream {
        self.plan.data_pattern(
            arm.reach.iter().map(|leaf| declared(&self.plan.machine.leaf(leaf).name)),
            binding,
        )
    }

    fn bind_data(&self, arm: &Arm, binding: &TokenStream, data: &TokenStream) -> TokenStream {
        let pattern = self.data_pattern(arm, binding);
        code!(let #pattern = #data else { __ms::data_is_missing() };)
    }

    /// Binds the leaf's data, for an expression to read.
    fn lent_data(&self, arm: &Arm) -> Option<TokenStream> {
        let name = &arm.binding()?.name;
        let (bind, used) =
            (self.bind_data(arm, &code!(#name), &code!(&__position.data)), mark_used(name));
        Some(code!(#bind #used))
    }

    /// What the arguments of a passed event see.
    pub(super) fn scope_of_arguments(&self, PlannedArm { arm, .. }: &PlannedArm) -> TokenStream {
        let context = self.plan.machine.header.context_binding().map(|name| {
            let used = mark_used(name);
            code!(let ref #name = *__context; #used)
        });
        // They own what the condition has found, unless the code after `else` may need it.
        let is_only_use = arm.action.deliveries().count() == 1 && !arm.has_code();
        let (data, moved) = (self.lent_data(arm), is_only_use.then(|| self.move_bindings(arm)));
        code!(#context #data #moved)
    }

    fn block_call(&self, planned: &PlannedArm) -> TokenStream {
        let given = self.given(planned);
        if let Some(body) = self.block_body(planned.arm).filter(|_| planned.binds) {
            // Only here does the compiler know the types of what the condition has bound.
            let moved = self.move_bindings(planned.arm);
            return self.plan.user_closure(&given, &moved, body, self.value_type(planned.arm));
        }
        let (this, name, turbofish) = (receiver(), self.block_name(planned), self.plan.turbofish());
        let given = argument(given.into_iter().map(|given| given.local));
        code!(#this.#name #turbofish(__context #given))
    }

    /// The payload, the time, and the leaf's data: owned if the leaf is being left, and else lent.
    fn given(&self, planned @ PlannedArm { arm, .. }: &PlannedArm) -> Vec<Given> {
        let data = arm.binding().zip(arm.names.first()).map(|(binding, &(_, named))| {
            let (ty, lend) = (self.data_type(named), arm.change().is_none().then(|| code!(&mut)));
            Given { binding: Some(binding.clone()), local: bound_at(binding), ty: code!(#lend #ty) }
        });
        let has_passed = arm.action.deliveries().next().is_some();
        let payload = self
            .payload()
            .into_iter()
            .filter(|part| !has_passed || is_used_after_passing(planned, part));
        payload.chain(self.timing()).chain(data).collect()
    }

    /// That of the expression in `Leaf(EXPR)` or `done(EXPR)`.
    fn value_type(&self, arm: &Arm) -> Option<TokenStream> {
        arm.action.value()?;
        match arm.change() {
            Some(change) => self.data_type(change.target.named),
            None => {
                self.plan.machine.header.result.as_ref().map(|result| result.ty.to_token_stream())
            }
        }
    }

    fn block_body<'b>(&self, arm: &'b Arm) -> Option<Body<'b>> {
        arm.action.value().map(Body::value).or(arm.action.block().map(Body::from))
    }

    fn data_type(&self, named: Named) -> Option<TokenStream> {
        let Named::Leaf(leaf) = named else { return None };
        self.plan.machine.leaf(leaf).data.as_ref().map(|data| data.ty.to_token_stream())
    }

    /// A method for each arm's block, or for the expression in its `Leaf(EXPR)`.
    pub(super) fn blocks(&self) -> TokenStream {
        let Routine::Arms(handler) = self.routine else { return code!() };
        self.plan.handlers[handler].arms.iter().filter_map(|arm| self.block_method(arm)).collect()
    }

    fn block_method(&self, planned: &PlannedArm) -> Option<TokenStream> {
        let (arm, name) = (planned.arm, self.block_name(planned));
        let body = self.block_body(arm).filter(|_| !planned.binds)?;
        let method = self.plan.user_method(&name, &self.given(planned), body, self.value_type(arm));
        let attributes = attributes::except(&arm.attributes, &["rustfmt"]);
        Some(code!(#attributes #[inline(always)] #method))
    }

    fn block_name(&self, planned: &PlannedArm) -> Ident {
        let stem = self.handler().map_or("", |handler| &handler.stem);
        word(&format!("__block_{stem}_{}", planned.index))
    }
}

/// Our local for the data that a pattern binds. If alternatives differ in type, the error is there.
fn bound_at(binding: &Binding) -> Ident {
    Ident::new("__bound", Span::mixed_site().located_at(binding.name.span()))
}

fn bound(arm: &Arm) -> TokenStream {
    arm.binding().map(bound_at).into_token_stream()
}
