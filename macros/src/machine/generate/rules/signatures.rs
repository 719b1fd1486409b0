//! The head of each routine's function.

use proc_macro2::TokenStream;

use super::Writer;
use super::shapes::{Returns, Shape, Takes, is_way_in, shape};
use crate::emit::{code, receiver, word};
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::generate::docs::docs;
use crate::machine::generate::user_code::local_parameter;
use crate::machine::lower::attributes;
use crate::machine::lower::steps::{Routine, Step};
use crate::machine::model::{Multi, Trigger};
use crate::syntax::{Generics, words};

/// A multi as it was declared, less its figures. Only names go into it, so none of it can be markup.
fn declaration(multi: &Multi) -> String {
    let members: Vec<_> =
        multi.members.iter().map(|member| words::text(&member.target.word)).collect();
    let auto = if multi.is_auto { "auto " } else { "" };
    format!("`{auto}{} {} = [{}]`", multi.kind.noun(), words::text(&multi.name), members.join(", "))
}

impl Writer<'_> {
    pub(super) fn function(&self, body: &[Step]) -> TokenStream {
        let head = if is_way_in(self.routine) { self.way_in() } else { self.method() };
        let (docs, prologue, body) = (self.docs(), self.prologue(), self.body(body));
        // What has one caller, or only hands on, costs next to nothing to inline, even unoptimised.
        let is_thin = match self.routine {
            Routine::Arms(handler) => matches!(self.plan.handlers[handler].trigger, Trigger::Tick),
            routine => matches!(
                routine,
                Routine::Handle | Routine::Consider | Routine::Lasts | Routine::Update
            ),
        };
        let inline = if is_thin { code!(#[inline(always)]) } else { code!(#[inline]) };
        code!(#docs #inline #head { #prologue #body })
    }

    fn docs(&self) -> TokenStream {
        match self.routine {
            Routine::Choose(multi) if self.plan.machine.multis[multi].parent.is_none() => {
                docs(&declaration(&self.plan.machine.multis[multi]))
            }
            Routine::Watch(multi) => {
                let multi = &self.plan.machine.multis[multi];
                let verb = if multi.kind == MultiKind::Sequence {
                    "followed or started"
                } else {
                    "chosen again"
                };
                docs(&format!("{}, {verb} by a watcher", declaration(multi)))
            }
            Routine::Arms(handler) => match self.plan.handlers[handler].trigger {
                Trigger::News(news) => docs(&format!("`on {}`", news.name())),
                Trigger::Event(event) => docs(&format!("`on {}`", words::text(&event.name))),
                _ => attributes::only(self.plan.handlers[handler].attributes, &["doc"]),
            },
            _ => code!(),
        }
    }

    fn way_in(&self) -> TokenStream {
        let (id, target, context) =
            (&self.plan.types.id, &self.plan.types.target, &self.plan.types.context);
        if self.routine == Routine::Due {
            return code!(fn __due(__machine: &Self, __context: &#context) -> __ms::Due);
        }
        let outcome = code!(-> __ms::Outcome<Self>);
        let (name, parameters, returns) = match self.routine {
            Routine::Tick => (
                "__tick",
                code!(__step: __ms::u32, __arrival: __ms::Arrival),
                code!(-> __ms::Option<__ms::Change<Self>>),
            ),
            Routine::Handle => ("__handle", code!(__event: Self::BorrowedEvent<'_>), outcome),
            Routine::Request => {
                ("__request", code!(__manner: __ms::Manner, __target: #target), outcome)
            }
            Routine::Preview => (
                "__preview",
                code!(__target: #target),
                code!(-> __ms::Result<#id, __ms::Refusal<Self>>),
            ),
            Routine::Start => {
                ("__start", code!(__resumes: __ms::bool), code!(-> __ms::Change<Self>))
            }
            Routine::MayStop => ("__may_stop", code!(__priority: __ms::i32), code!(-> __ms::bool)),
            _ => ("__stop", code!(__priority: __ms::i32, __stop: __ms::Stop), code!()),
        };
        let (name, borrow) = (word(name), self.borrow());
        code! {
            fn #name<__L: __ms::Listener>(
                __machine: #borrow Self, #parameters, __context: #borrow #context, __listener: __L,
            ) #returns
        }
    }

    fn borrow(&self) -> TokenStream {
        if shape(self.plan, self.routine).writes { code!(&mut) } else { code!(&) }
    }

    fn prologue(&self) -> TokenStream {
        if !is_way_in(self.routine) {
            return self.arms_prologue();
        }
        let (borrow, inside) = (self.borrow(), self.plan.inside_field());
        let has_kept =
            matches!(self.routine, Routine::Tick | Routine::Handle | Routine::Start | Routine::Due);
        let kept = self
            .plan
            .types
            .kept
            .as_ref()
            .filter(|_| has_kept)
            .map(|_| code!(let __kept = #borrow __machine.kept #inside;));
        let result = self
            .plan
            .machine
            .header
            .result
            .as_ref()
            .map(|_| code!(let __result = #borrow __machine.result;));
        code! {
            let __states = #borrow __machine.states;
            let __position = #borrow __machine.position #inside;
            #kept #result
        }
    }

    fn method(&self) -> TokenStream {
        let Shape { name, takes, returns, writes } = shape(self.plan, self.routine);
        let (types, storage, borrow) = (&self.plan.types, &self.plan.storage, self.borrow());
        let (id, target, context) = (&types.id, &types.target, &types.context);
        let change = code!(__change: __ms::Move<#id, #target>);
        let parameters = takes.iter().map(|takes| match takes {
            Takes::Leaf => code!(, __next: #id),
            Takes::Target => code!(, __target: #target),
            Takes::Manner => code!(, __manner: __ms::Manner),
            Takes::Search => code!(, __search: &mut __ms::Search<#id>),
            Takes::Change => code!(, #change),
            Takes::Winner => {
                let status = self.plan.status_type();
                if storage.has_dice {
                    code!(, #change, (__status, __dice): (__ms::#status, __ms::u64))
                } else {
                    code!(, #change, __status: __ms::#status)
                }
            }
            Takes::Level | Takes::InnerStep if !storage.has_hosts => code!(),
            Takes::Level => code!(, __level: __ms::u8),
            Takes::InnerStep => code!(, __inner_step: __ms::u32),
            Takes::Unspent => self
                .payload()
                .iter()
                .map(|given| &given.ty)
                .map(|ty| code!(, __unspent: &mut __ms::Option<#ty>))
                .collect(),
            Takes::Turn => code!(, __turn: &mut __ms::Turn),
            Takes::Stretch => code!(, (__stretch, __first): (__ms::Stretch, __ms::usize)),
            Takes::Flags => code!(, __is_finishing: __ms::bool, __is_giving_way: __ms::bool),
            Takes::Kept => {
                let slots = self.plan.slots_type(&code!(__ms));
                code!(, __kept: &mut #slots)
            }
            Takes::Surroundings => {
                let position = self.plan.position_type(&code!(__ms));
                let step = self.needs_step().then(|| code!(, __step: __ms::u32));
                // A pair, or Clippy would tell the user that there are too many.
                let own = match self.plan.machine.header.result.as_ref().filter(|_| writes) {
                    Some(result) => {
                        let ty = &result.ty;
                        code!((__position, __result): (&mut #position, &mut __ms::Option<#ty>))
                    }
                    None => code!(__position: #borrow #position),
                };
                code!(, #own, __context: #borrow #context #step)
            }
            Takes::Foresight => code!(, __due: &__ms::Foresight),
            Takes::Context => code!(, _: &#context),
            Takes::Payload => local_parameter(&self.payload()).unwrap_or_default(),
        });
        let mut generics = if takes.contains(&Takes::Payload) {
            types.events.borrow.clone()
        } else {
            Generics::default()
        };
        generics.add_bounded_type(&word("__L"), &code!(__ms::Listener));
        let (this, machine) = (receiver(), &types.machine.ty);
        let returns = match returns {
            Returns::Nothing => code!(),
            Returns::Bool => code!(-> __ms::bool),
            Returns::Outcome => code!(-> __ms::Outcome<#machine>),
            Returns::Objection => code!(-> __ms::Option<__ms::Cause>),
        };
        self.plan.signature(
            &word(&name),
            &generics,
            &code!(#borrow #this #(#parameters)*, __listener: __L),
            &returns,
        )
    }

    pub(super) fn needs_step(&self) -> bool {
        self.plan.storage.has_clock || self.plan.storage.has_hosts
    }

    /// The tick's step, which is 0 outside a tick.
    pub(super) fn step(&self) -> TokenStream {
        let has_step =
            if is_way_in(self.routine) { self.routine == Routine::Tick } else { self.needs_step() };
        if has_step { code!(__step) } else { code!(0) }
    }

    /// The change under way: that of the search, in a function that is given one.
    pub(super) fn change(&self) -> TokenStream {
        self.change_of(self.is_given_a_search())
    }

    fn is_given_a_search(&self) -> bool {
        shape(self.plan, self.routine).takes.contains(&Takes::Search)
    }

    /// With `None`, the one that this function was given.
    pub(super) fn manner(&self, manner: Option<Manner>) -> TokenStream {
        match manner.map(|manner| word(manner.name())) {
            Some(manner) => code!(__ms::#manner),
            None if self.is_given_a_search() => code!(__search.manner),
            None => code!(__manner),
        }
    }

    pub(super) fn change_of(&self, by_search: bool) -> TokenStream {
        if by_search { code!(__search.change) } else { code!(__change) }
    }
}
