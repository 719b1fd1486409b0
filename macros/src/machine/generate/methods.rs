//! A machine's inherent methods, which spare users an import of the traits. Each only forwards.

use proc_macro2::{Ident, TokenStream};

use super::docs::{docs, docs_unless_written, quoted};
use super::{settings, views};
use crate::emit::{code, declared, word};
use crate::machine::lower::{Plan, attributes};
use crate::machine::methods::{Kind, Method};
use crate::machine::model::State;
use crate::machine::naming;
use crate::syntax::Generics;

pub(super) fn inherent(plan: &Plan) -> TokenStream {
    let (header, target) = (plan.machine_impl(&code!(), &Generics::default()), &plan.types.target);
    let default = &plan.machine.default.attributes;
    let (written, default_docs) = (
        attributes::all(default),
        docs_unless_written(default, "Where the machine goes when a state has finished."),
    );
    let methods = plan.methods.iter().map(|each| method(plan, each));
    let data = plan.machine.states.iter().filter_map(|state| data_getters(plan, state));
    let views = plan.machine.views.iter().map(|each| views::methods(plan, each));
    code! {
        #header {
            #written #default_docs
            pub const DEFAULT: #target = <Self as __ms::Machine>::DEFAULT;

            /// The declaration as data, with `mermaid()` and `dot()`.
            pub const GRAPH: __ms::Graph = <Self as __ms::Machine>::GRAPH;

            #(#methods)* #(#data)* #(#views)*
        }
    }
}

fn method(plan: &Plan, Method { name, kind, docs: text }: &Method) -> TokenStream {
    let (types, machine, name) = (&plan.types, plan.machine, word(name));
    let (id, target, states, cooldowns) =
        (&types.id, &types.target, &types.states.ty, &types.cooldowns);
    let (outcome, change) = (code!(__ms::Outcome<Self>), code!(__ms::Option<__ms::Change<Self>>));
    let (one, many) = (
        code!(target: impl __ms::Into<#target>),
        code!(targets: impl __ms::IntoIterator<Item: __ms::Into<#target>>),
    );
    let inside = plan.inside_field();
    let (reads, writes) = (code!(&), code!(&mut));
    let with_context =
        |borrow: &TokenStream, parameters, returns, call: &dyn Fn(TokenStream) -> TokenStream| {
            with_context(plan, &name, borrow, [parameters, returns], call)
        };
    let drive = |borrow: &TokenStream, parameter: &TokenStream, argument: TokenStream, returns| {
        with_context(
            borrow,
            code!(#borrow self, #parameter),
            returns,
            &|context| code!(__ms::Drive::#name(self, #argument, #context)),
        )
    };
    let plain = |returns: TokenStream| code!(#[inline] pub fn #name(&self) -> #returns { __ms::Machine::#name(self) });
    let driven = code!(__ms::peek(self, __ms::Peeked::Everything););
    let tunable = settings::tunable_bounds(plan).where_clause();

    let method = match kind {
        Kind::New => with_context(
            &writes,
            code!(states: #states),
            code!(Self),
            &|context| code!(__ms::Drive::new(states, #context)),
        ),
        Kind::At => {
            code! {
                #[track_caller]
                pub fn at(states: #states, #one) -> Self {
                    __ms::Machine::at(states, target)
                }
            }
        }
        Kind::Handle => {
            let event = &types.events.elided_ty;
            let method = with_context(
                &writes,
                code!(&mut self, event: #event),
                outcome,
                &|context| code!(#driven __ms::Drive::__handle(self, event, #context, ())),
            );
            code!(#[inline(always)] #method)
        }
        Kind::Tick | Kind::TickBy => {
            let (parameter, step) = if *kind == Kind::Tick {
                (code!(), code!(1))
            } else {
                (code!(, step: __ms::u32), code!(step))
            };
            let method = with_context(
                &writes,
                code!(&mut self #parameter),
                change,
                &|context| code!(#driven __ms::Drive::__tick(self, #step, __ms::Arrival::Running, #context, ())),
            );
            code!(#[inline(always)] #method)
        }
        Kind::Request => {
            let method = drive(&writes, &one, code!(target), outcome);
            code!(#[inline] #method)
        }
        Kind::RequestAny => drive(&writes, &many, code!(targets), code!(__ms::Option<#outcome>)),
        Kind::CanSet => {
            drive(&reads, &one, code!(target), code!(__ms::Result<#id, __ms::Refusal<Self>>))
        }
        Kind::CanSetAny => drive(&reads, &many, code!(targets), code!(__ms::Option<#id>)),
        Kind::Explain => drive(&reads, &one, code!(target), code!(__ms::Explanation<Self>)),
        Kind::Current => {
            code! {
                #[inline(always)]
                pub const fn current(&self) -> #id {
                    self.position #inside.leaf
                }
            }
        }
        Kind::Watching => plain(code!(__ms::Option<#target>)),
        Kind::IsFinished => plain(code!(__ms::bool)),
        Kind::States => code!(pub const fn states(&self) -> &#states { &self.states }),
        Kind::StatesMut => {
            code!(pub const fn states_mut(&mut self) -> &mut #states { &mut self.states })
        }
        Kind::Priority => plain(code!(__ms::i32)),
        Kind::Speed => plain(code!(__ms::f32)),
        Kind::Elapsed => code!(
            #[inline]
            pub fn elapsed(&self) -> __ms::u32 {
                __ms::peek(self, __ms::Peeked::Clock);
                self.position #inside.clock
            }
        ),
        Kind::IsBuffering => {
            let slots = if plan.storage.slots_apart.is_some() { code!(Apart) } else { code!(Slot) };
            code! {
                #[inline]
                pub const fn is_buffering(&self) -> __ms::bool {
                    __ms::#slots::is_buffering(&self.kept #inside)
                }
            }
        }
        Kind::ClearBuffer => code!(
            #[inline]
            pub fn clear_buffer(&mut self) {
                __ms::Buffering::clear_buffer(self);
            }
        ),
        Kind::Cooldowns => {
            code! {
                #[inline]
                pub fn cooldowns(&self) -> &#cooldowns {
                    __ms::peek(self, __ms::Peeked::Cooldowns);
                    &self.position #inside.cooldowns
                }
            }
        }
        Kind::CooldownsMut => {
            code! {
                #[inline]
                pub fn cooldowns_mut(&mut self) -> &mut #cooldowns {
                    __ms::peek(self, __ms::Peeked::Cooldowns);
                    &mut self.position #inside.cooldowns
                }
            }
        }
        Kind::Following => {
            code! {
                #[inline]
                pub fn following(&self) -> __ms::Option<#target> {
                    __ms::Position::following(&self.position #inside)
                }
            }
        }
        Kind::Seed => code!(
            pub fn seed(&mut self, seed: __ms::u64) {
                __ms::tend(self, __ms::Chore::Seed(seed));
            }
        ),
        Kind::IsDone => code!(
            #[inline]
            pub fn is_done(&self) -> __ms::bool {
                __ms::Position::is_done(&self.position #inside)
            }
        ),
        Kind::TakeResult => {
            let result = machine.header.result.as_ref().map(|result| &result.ty);
            code!(#[inline] pub const fn take_result(&mut self) -> __ms::Option<#result> { __ms::Option::take(&mut self.result) })
        }
        Kind::Settings => {
            code! {
                pub fn settings(&self) -> impl __ms::Serialize #tunable {
                    __ms::Tunable::settings(self)
                }
            }
        }
        Kind::Retune => code! {
            pub fn retune<'de, __D: __ms::Deserializer<'de>>(&mut self, deserializer: __D) -> __ms::Result<(), __D::Error> #tunable {
                __ms::Tunable::retune(self, deserializer)
            }
        },
        Kind::RetuneFrom(error) => {
            let error = word(error);
            code! {
                pub fn #name(&mut self, text: &__ms::str) -> __ms::Result<(), __ms::#error> #tunable {
                    __ms::Tunable::#name(self, text)
                }
            }
        }
        Kind::DescribeSettings => code! {
            pub fn describe_settings(&self, visit: impl ::core::ops::FnMut(__ms::SettingInfo<'_>)) #tunable {
                __ms::Tunable::describe_settings(self, visit);
            }
        },
    };
    // What the user wrote on the item that a method comes from.
    let written = match kind {
        Kind::New => machine.initial.as_ref().map(|item| &item.attributes),
        Kind::TickBy => machine.time_scale.as_ref().map(|item| &item.attributes),
        Kind::Handle => machine.own_events.as_ref().map(|item| &item.attributes),
        Kind::Elapsed => machine.timed.as_ref().map(|item| &item.attributes),
        Kind::Settings => machine.settings.as_ref().map(|item| &item.attributes),
        _ => None,
    };
    let (docs, written) = (docs(text), written.map(|written| attributes::only(written, &["doc"])));
    code!(#docs #written #method)
}

/// A method whose last parameter is the context, if the machine has one. `call` gets it, or `()`.
fn with_context(
    plan: &Plan,
    name: &Ident,
    borrow: &TokenStream,
    [parameters, returns]: [TokenStream; 2],
    call: &dyn Fn(TokenStream) -> TokenStream,
) -> TokenStream {
    let (ty, generics) = (&plan.types.context, &plan.types.context_generics);
    let (parameter, body) = match plan.machine.header.context {
        Some(_) => (code!(, context: #borrow #ty), call(code!(context))),
        None => (code!(), call(code!(#borrow ()))),
    };
    let (declaration, where_clause) = (generics.declaration(), generics.where_clause());
    code!(pub fn #name #declaration(#parameters #parameter) -> #returns #where_clause { #body })
}

fn data_getters(plan: &Plan, leaf: &State) -> Option<TokenStream> {
    let (ty, getter) = (&leaf.data.as_ref()?.ty, naming::data_getter(&leaf.name));
    let docs =
        docs(&format!("The data of {}, while that is the current leaf.", quoted(&leaf.name)));
    let inside = plan.inside_field();
    let pattern = plan.data_pattern([declared(&leaf.name)].into_iter(), &code!(data));
    let getters = [(naming::mutable(&getter), code!(&mut)), (getter, code!(&))].map(|(name, borrow)| code! {
        #docs
        #[inline]
        pub const fn #name(#borrow self) -> __ms::Option<#borrow #ty> {
            match #borrow self.position #inside.data { #pattern => __ms::Some(data), _ => __ms::None }
        }
    });
    Some(getters.into_iter().rev().collect())
}
