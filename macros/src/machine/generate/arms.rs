//! The parts of an arm, and the methods that hold arms. `events` and `turns` put them together.

use proc_macro2::{Ident, Literal, TokenStream};

use super::attributes;
use super::user_code::{self, method_name};
use super::writer::Writer;
use crate::emit::{code, receiver};
use crate::machine::ast::{Action, Manner, Payload};
use crate::machine::model::{Arm, Named, Reach};

/// The arms of one event, or of `on tick` or `on finish`.
pub(super) struct Handler<'a> {
    w: &'a Writer<'a>,
    stem: &'a str,
    payload: &'a [Payload],
    arms: &'a [Arm],
    /// The states struct.
    this: Ident,
}

impl<'a> Handler<'a> {
    pub(super) fn new(
        w: &'a Writer,
        stem: &'a str,
        payload: &'a [Payload],
        arms: &'a [Arm],
    ) -> Self {
        let expressions = arms.iter().flat_map(|Arm { written, .. }| {
            written.after.iter().map(|after| &after.time).chain(&written.condition)
        });
        Self { w, stem, payload, arms, this: receiver(expressions) }
    }

    /// The method with `body`, and after it one for each block.
    pub(super) fn methods(&self, returns: Option<&TokenStream>, body: &TokenStream) -> TokenStream {
        let Self { w, payload, .. } = *self;
        let parameters = parameters(w, &self.this, &code!(), payload);
        let signature =
            user_code::signature(w, &method_name("on", self.stem), &parameters, returns);
        let takes_payload =
            |arm: &Arm| arm.written.block().is_some() && !matches!(arm.reach, Reach::Nothing);
        let unused = payload.iter().map(|part| &part.name);
        let touch = (!self.arms.iter().any(takes_payload)).then(|| user_code::touch(unused));

        let more: Vec<_> = payload.iter().map(|part| (Some(&part.name), &part.ty)).collect();
        let blocks = self.arms.iter().enumerate().filter_map(|(index, Arm { written, .. })| {
            let method =
                user_code::block_method(w, &self.block_name(index), written.block()?, &more);
            let attributes = attributes::except(&written.attributes, &["rustfmt"]);
            Some(code!(#attributes #method))
        });
        let inline = w.inline();
        code! {
            #inline
            #signature {
                #touch
                #body
            }

            #(#blocks)*
        }
    }

    /// All of a `match` arm that comes before `=>`. `None` if no leaf reaches it.
    pub(super) fn head(&self, arm: &Arm) -> Option<TokenStream> {
        let written = &arm.written;
        // An `expect` can be met in one place only, so a block has it if there is one.
        let skipped: &[_] = if written.block().is_some() {
            &["doc", "rustfmt", "expect"]
        } else {
            &["doc", "rustfmt"]
        };
        let (lints, pattern) =
            (attributes::except(&written.attributes, skipped), self.pattern(arm)?);

        let read = |ty, expression| user_code::read(self.w, &self.this, ty, expression);
        let time = written.after.iter().map(|after| read("u32", &after.time));
        let time = time.map(|time| code!(position.has_lasted(#time)));
        let tests = time.chain(written.condition.iter().map(|condition| read("bool", condition)));
        let guard = written.is_conditional().then(|| code!(if #(#tests)&&*));
        Some(code!(#lints #pattern #guard))
    }

    /// Whether the arm's code can stand with no `match` around it.
    pub(super) fn always_matches(arm: &Arm) -> bool {
        matches!(arm.reach, Reach::Rest)
            && !arm.written.is_conditional()
            && arm.written.attributes.others.is_empty()
    }

    fn pattern(&self, arm: &Arm) -> Option<TokenStream> {
        let leaves = match &arm.reach {
            Reach::Rest => return Some(code!(_)),
            Reach::Nothing => return None,
            Reach::Leaves(leaves) => leaves,
        };
        // The user's own words where there are any, for go-to-definition. Both lists have one
        // order.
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

    /// A call of the runtime's `rule` that attempts an arm's change, if it has a target.
    pub(super) fn change(&self, index: usize, rule: &TokenStream) -> Option<TokenStream> {
        let Self { w, this, .. } = self;
        let arm = &self.arms[index];
        let Action::Change { manner, name, .. } = &arm.written.action else { return None };
        let is_elsewhere =
            |leaf| matches!(&arm.reach, Reach::Leaves(from) if !from.contains(&leaf));
        let aim = match arm.aim? {
            Named::Parent(parent) => {
                let slot = w.model.resumed.partition_point(|&other| other < parent);
                let slot = Literal::usize_unsuffixed(slot);
                code!(position.last_in::<#slot>())
            }
            Named::Leaf(leaf) if w.is_small && is_elsewhere(leaf) => {
                let id = w.id_of(name);
                code!(__ms::Elsewhere::<{ #id as usize }>)
            }
            Named::Leaf(_) | Named::Multi(_) => w.target_of(name),
        };
        let block = match self.block_call(index, &code!(states)) {
            Some(call) => code!(#[inline(always)] |states, context| #call),
            None => code!(__ms::no_block),
        };
        let module = if w.is_small { code!(__ms) } else { code!(__ms::outlined) };
        let manner = manner_name(*manner);
        Some(code!(#module::#rule(__ms::#manner, #aim, position, #this, context, #block)))
    }

    /// The statement for an arm with no target, if it does anything.
    pub(super) fn effect(&self, index: usize) -> Option<TokenStream> {
        let this = &self.this;
        match self.arms[index].written.action {
            Action::Finish(_) => Some(code!(position.finish();)),
            _ => self.block_call(index, &code!(#this)).map(|call| code!(#call;)),
        }
    }

    fn block_call(&self, index: usize, states: &TokenStream) -> Option<TokenStream> {
        self.arms[index].written.block()?;
        let (name, turbofish) = (self.block_name(index), user_code::turbofish(self.w));
        let payload = user_code::argument(user_code::names(self.payload));
        Some(code!(Self::#name #turbofish(#states, context #payload)))
    }

    fn block_name(&self, index: usize) -> Ident {
        method_name("block", &format!("{}_{}", self.stem, index + 1))
    }
}

/// A call of the method that holds the arms for `stem`, in a place that has its arguments.
pub(super) fn call(
    w: &Writer,
    states: &TokenStream,
    stem: &str,
    payload: &[TokenStream],
) -> TokenStream {
    let (name, turbofish) = (method_name("on", stem), user_code::turbofish(w));
    let payload = user_code::argument(payload);
    code!(#states.#name #turbofish(position, context #payload))
}

/// The parameters of such a method, with `extra` after the receiver.
pub(super) fn parameters(
    w: &Writer,
    this: &Ident,
    extra: &TokenStream,
    payload: &[Payload],
) -> TokenStream {
    let (id, context) = (&w.id, &w.context);
    let payload =
        user_code::parameter(user_code::names(payload), payload.iter().map(|part| &part.ty));
    code!(&mut #this, #extra position: &mut __ms::Position<#id>, context: &mut #context #payload)
}

pub(super) fn manner_name(manner: Manner) -> TokenStream {
    match manner {
        Manner::Set => code!(Set),
        Manner::Reset => code!(Reset),
        Manner::Cancel => code!(Cancel),
        Manner::Force => code!(Force),
    }
}
