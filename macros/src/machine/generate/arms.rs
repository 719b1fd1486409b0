//! A method for the arms of each event, of `on tick` and of `on finish`, and one for each block.

use proc_macro2::{Ident, Literal, Span, TokenStream};

use super::writer::{Writer, impl_header};
use super::{attributes, user_code};
use crate::emit::{code, receiver};
use crate::machine::ast::{Action, Attributes, Item, Manner, Payload};
use crate::machine::model::{Arm, Event, Named, Reach};

pub(super) fn all(w: &Writer) -> TokenStream {
    let mut methods: TokenStream = w.model.events.iter().map(|each| event(w, each)).collect();
    methods.extend(w.model.on_tick.iter().map(|item| in_turn(w, "tick", item)));
    methods.extend(w.model.on_finish.iter().map(|item| in_turn(w, "finish", item)));
    if let Some(Item { attributes, body: observer, .. }) = &w.model.observer {
        let (name, machine) = (Ident::new("__observe", Span::call_site()), &w.machine.ty);
        let change = (observer.binding.as_ref(), &code!(__ms::Change<#machine>));
        methods.extend([
            attributes::all(attributes),
            user_code::block_method(w, &name, &observer.block, &[change]),
        ]);
    }
    let header = impl_header(&w.states.generics, &code!(), &w.states.ty);
    if methods.is_empty() { methods } else { code!(#header { #methods }) }
}

fn method_name(kind: &str, stem: &str) -> Ident {
    Ident::new(&format!("__{kind}_{stem}"), Span::call_site())
}

/// A call of the method that holds the arms for `stem`, in a place that has its arguments.
pub(super) fn call(
    w: &Writer,
    states: &TokenStream,
    stem: &str,
    payload: &[TokenStream],
) -> TokenStream {
    let (name, turbofish) = (method_name("on", stem), user_code::turbofish(w));
    code!(#states.#name #turbofish(position, context #(, #payload)*))
}

/// A variant of the event enum or the kept one, with the payload's names.
pub(super) fn variant(of: &Ident, event: &Event) -> TokenStream {
    let (name, names) = (crate::emit::declared(&event.name), user_code::names(&event.payload));
    if names.is_empty() { code!(#of::#name) } else { code!(#of::#name(#(#names),*)) }
}

/// A clone of each part of a payload. `borrow` makes a reference of its name.
pub(super) fn copies(event: &Event, borrow: &TokenStream) -> Vec<TokenStream> {
    let copy = |Payload { name, ty, .. }: &Payload| {
        let name = user_code::local(name);
        code!(<#ty as __ms::BufferedPayload>::copy(#borrow #name))
    };
    event.payload.iter().map(copy).collect()
}

/// The body of `handle`.
pub(super) fn route_event(w: &Writer) -> TokenStream {
    let turbofish = user_code::turbofish(w);
    let routes = w.model.events.iter().map(|event| {
        let (variant, names) = (variant(&w.event.name, event), user_code::names(&event.payload));
        let (name, kept) = match event.buffer {
            Some(_) => (method_name("buffer", &event.stem), code!(&mut self.kept,)),
            None => (method_name("on", &event.stem), code!()),
        };
        code!(#variant => self.states.#name #turbofish(#kept &mut self.position, context #(, #names)*),)
    });
    code!(match event { #(#routes)* })
}

/// Writes the arms of one event, or of `on tick` or `on finish`.
struct Handler<'a> {
    w: &'a Writer<'a>,
    stem: &'a str,
    payload: &'a [Payload],
    arms: &'a [Arm],
    /// The states struct.
    this: Ident,
}

impl<'a> Handler<'a> {
    fn new(w: &'a Writer, stem: &'a str, payload: &'a [Payload], arms: &'a [Arm]) -> Self {
        let expressions = arms.iter().flat_map(|Arm { written, .. }| {
            written.after.iter().map(|after| &after.time).chain(&written.condition)
        });
        Self { w, stem, payload, arms, this: receiver(expressions) }
    }

    /// The method with `body`, and after it those of the blocks.
    fn methods(
        &self,
        attributes: &Attributes,
        returns: Option<&TokenStream>,
        body: &TokenStream,
    ) -> TokenStream {
        let Self { w, payload, .. } = *self;
        let lints = attributes::lint_levels(attributes);
        let signature = user_code::signature(
            w,
            &method_name("on", self.stem),
            &parameters(w, &self.this, &code!(), payload),
            returns,
        );
        let is_passed_on = self
            .arms
            .iter()
            .any(|arm| arm.written.block().is_some() && !matches!(arm.reach, Reach::Nothing));
        let touch =
            (!is_passed_on).then(|| user_code::touch(payload.iter().map(|part| &part.name)));
        let more: Vec<_> = payload.iter().map(|part| (Some(&part.name), &part.ty)).collect();
        let blocks = self.arms.iter().enumerate().filter_map(|(index, arm)| {
            let method =
                user_code::block_method(w, &self.block_name(index), arm.written.block()?, &more);
            let own = attributes::except(&arm.written.attributes, &["rustfmt"]);
            Some(code!(#lints #own #method))
        });
        let inline = w.inline();
        code! {
            #lints
            #inline
            #signature {
                #touch
                #body
            }

            #(#blocks)*
        }
    }

    fn block_name(&self, index: usize) -> Ident {
        method_name("block", &format!("{}_{}", self.stem, index + 1))
    }

    /// The attributes for an arm's condition. An `expect` can be met only once, so a block has it.
    fn lints(arm: &Arm) -> TokenStream {
        let attributes = &arm.written.attributes;
        if arm.written.block().is_some() {
            attributes::lint_levels(attributes)
        } else {
            attributes::except(attributes, &["doc", "rustfmt"])
        }
    }

    /// `None` for an arm that no leaf reaches.
    fn pattern(&self, arm: &Arm) -> Option<TokenStream> {
        let leaves = match &arm.reach {
            Reach::Rest => return Some(code!(_)),
            Reach::Nothing => return None,
            Reach::Leaves(leaves) => leaves,
        };
        // The user's own words where there are any, for go-to-definition. Both lists have one order.
        let mut words =
            arm.names.iter().filter(|name| matches!(name.named, Named::Leaf(_))).peekable();
        let ids = leaves.iter().map(|&leaf| {
            match words.next_if(|name| name.named == Named::Leaf(leaf)) {
                Some(name) => self.w.id_of(&name.word),
                None => self.w.leaf_id(leaf),
            }
        });
        Some(code!(#(#ids)|*))
    }

    /// `if ..`, for an arm with `after` or a condition.
    fn guard(&self, Arm { written, .. }: &Arm) -> Option<TokenStream> {
        let time = written.after.iter().map(|after| {
            let time = user_code::read(self.w, &code!(u32), &after.time);
            code!(position.has_lasted(#time))
        });
        let condition = written
            .condition
            .iter()
            .map(|condition| user_code::read(self.w, &code!(bool), condition));
        let tests = time.chain(condition);
        written.is_conditional().then(|| code!(if #(#tests)&&*))
    }

    /// A call of the arm's block, if it has one.
    fn block(&self, index: usize, states: &TokenStream) -> Option<TokenStream> {
        self.arms[index].written.block()?;
        let (name, turbofish, names) =
            (self.block_name(index), user_code::turbofish(self.w), user_code::names(self.payload));
        Some(code!(#states.#name #turbofish(context #(, #names)*)))
    }

    /// The call that attempts an arm's change, if it has a target.
    fn change(&self, index: usize, on_tick: bool) -> Option<TokenStream> {
        let arm = &self.arms[index];
        let Action::Change { manner, name, .. } = &arm.written.action else { return None };
        let aim = match arm.aim? {
            Named::Parent(parent) => {
                let slot = Literal::usize_unsuffixed(
                    self.w.model.resumed.partition_point(|&other| other < parent),
                );
                code!(position.last_in::<#slot>())
            }
            Named::Leaf(leaf)
                if self.w.is_small
                    && matches!(&arm.reach, Reach::Leaves(from) if !from.contains(&leaf)) =>
            {
                let id = self.w.id_of(name);
                code!(__ms::Elsewhere::<{ #id as usize }>)
            }
            Named::Leaf(_) | Named::Multi(_) => self.w.target_of(name),
        };
        let function = if on_tick { code!(change_on_tick) } else { code!(change) };
        let block = match self.block(index, &code!(states)) {
            Some(block) => code!(#[inline(always)] |states, context| #block),
            None => code!(__ms::no_block),
        };
        let (machine, manner, this) = (&self.w.machine.ty, manner_name(*manner), &self.this);
        Some(
            code!(__ms::#function::<#machine, __ms::#manner, _, _>(#aim, position, #this, context, #block)),
        )
    }

    /// The statement for an arm with no target.
    fn effect(&self, index: usize) -> Option<TokenStream> {
        let this = &self.this;
        match self.arms[index].written.action {
            Action::Finish(_) => Some(code!(position.finish();)),
            _ => self.block(index, &code!(#this)).map(|block| code!(#block;)),
        }
    }
}

pub(super) fn manner_name(manner: Manner) -> TokenStream {
    match manner {
        Manner::Set => code!(Set),
        Manner::Reset => code!(Reset),
        Manner::Cancel => code!(Cancel),
        Manner::Force => code!(Force),
    }
}

fn parameters(w: &Writer, this: &Ident, kept: &TokenStream, payload: &[Payload]) -> TokenStream {
    let (id, context, payload) = (&w.id, &w.context, user_code::parameters(payload));
    code!(&mut #this, #kept position: &mut __ms::Position<#id>, context: &mut #context #payload)
}

fn event(w: &Writer, event: &Event) -> TokenStream {
    let handler = Handler::new(w, &event.stem, &event.payload, &event.arms);
    let is_buffered = event.buffer.is_some();
    let unchanged =
        if is_buffered { code!(__ms::Delivery::SPENT) } else { code!(__ms::Outcome::Unchanged) };
    let arms = event.arms.iter().enumerate().filter_map(|(index, arm)| {
        let value = match (handler.change(index, false), handler.effect(index)) {
            (Some(change), _) if is_buffered => code!(__ms::Delivery::of(#change)),
            (Some(change), _) => change,
            (None, Some(effect)) => code!({ #effect #unchanged }),
            _ if is_buffered && matches!(arm.written.action, Action::Wait(_)) => {
                code!(__ms::Delivery::WAIT)
            }
            _ => unchanged.clone(),
        };
        let (lints, pattern, guard) =
            (Handler::lints(arm), handler.pattern(arm)?, handler.guard(arm));
        Some(code!(#lints #pattern #guard => #value,))
    });
    // `check` has named the missed leaves, and rustc need not again.
    let missed = (!event.missed.is_empty()).then(|| code!(_ => #unchanged,));
    let machine = &w.machine.ty;
    let returns =
        if is_buffered { code!(__ms::Delivery<#machine>) } else { code!(__ms::Outcome<#machine>) };
    let mut methods = handler.methods(
        &event.attributes,
        Some(&returns),
        &code!(match position.current() { #(#arms)* #missed }),
    );
    methods.extend(buffer(w, event));
    methods
}

/// The method that `handle` calls for a buffered event.
fn buffer(w: &Writer, event: &Event) -> Option<TokenStream> {
    let (time, kept) = (event.buffer.as_ref()?, w.kept.as_ref()?);
    let (this, machine, kept_type) = (receiver([time]), &w.machine.ty, &kept.ty);
    let parameters =
        parameters(w, &this, &code!(kept: &mut __ms::Slot<#kept_type>,), &event.payload);
    let signature = user_code::signature(
        w,
        &method_name("buffer", &event.stem),
        &parameters,
        Some(&code!(__ms::Outcome<#machine>)),
    );
    let deliver = call(w, &code!(#this), &event.stem, &copies(event, &code!(&)));
    let (time, variant) = (user_code::read(w, &code!(u32), time), variant(&kept.name, event));
    let (lints, inline) = (attributes::lint_levels(&event.attributes), w.inline());
    Some(code! {
        #lints
        #inline
        #signature {
            *kept = __ms::Slot::EMPTY;
            match #deliver {
                __ms::Delivery::Spent(outcome) => outcome,
                __ms::Delivery::Unspent(outcome) => kept.keep(#time, #variant, outcome),
            }
        }
    })
}

/// `on tick` or `on finish`, whose arms each get a turn, up to the first that changes the state.
fn in_turn(w: &Writer, stem: &str, item: &Item<Vec<Arm>>) -> TokenStream {
    let handler = Handler::new(w, stem, &[], &item.body);
    let on_tick = stem == "tick";
    let turns = item.body.iter().enumerate().filter_map(|(index, arm)| {
        let statement = match handler.change(index, on_tick) {
            Some(change) if on_tick => code!(if let __ms::Break(change) = #change { return change; }),
            Some(change) => code!(if let __ms::Outcome::Changed(change) = #change { return __ms::Some(change); }),
            None => handler.effect(index).unwrap_or_default(),
        };
        let (lints, pattern, guard) = (Handler::lints(arm), handler.pattern(arm)?, handler.guard(arm));
        Some(code!(match position.current() { #lints #pattern #guard => { #statement } _ => {} }))
    });
    let machine = &w.machine.ty;
    let docs = attributes::only(&item.attributes, &["doc"]);
    let (returns, no_change) = have_a_target(&item.body)
        .then(|| (code!(__ms::Option<__ms::Change<#machine>>), code!(__ms::None)))
        .unzip();
    let methods =
        handler.methods(&item.attributes, returns.as_ref(), &code!(#(#turns)* #no_change));
    code!(#docs #methods)
}

/// Whether the method for these arms of `on tick` or `on finish` returns a change, or nothing.
pub(super) fn have_a_target(arms: &[Arm]) -> bool {
    arms.iter().any(|arm| arm.aim.is_some())
}
