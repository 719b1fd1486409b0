//! The hidden trait through which a machine calls a state's hooks.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote_spanned;

use super::header;
use crate::derive::model::{Form, Hook, Listing, State};
use crate::emit::code;
use crate::syntax::{Generics, OpenType};

pub(super) fn hooks(state: &State) -> TokenStream {
    let mut generics = state.generics.clone();
    let context =
        given_or_any(&state.context, "__Context", code!(?::core::marker::Sized), &mut generics);
    let machine = given_or_any(&state.machine, "__Machine", code!(__ms::Machine), &mut generics);
    let header = header(state, &generics, &code!(__ms::Hooks<#context, #machine> for));
    let calls = Calls { state, types: code!(#context, #machine) };

    let entry = if state.hook(Hook::CanEnter).is_some() { code!(Guarded) } else { code!(CatchAll) };
    let listed = listed(state);
    let change = code!(change: &__ms::Change<#machine>);
    let ask = calls.arms(&[Hook::CanEnter, Hook::CanStay, Hook::CanExit]).map(|arms| {
        code! {
            #[inline(always)]
            fn ask<const __GUARD: u8>(&self, context: &#context, #change) -> bool {
                match __GUARD { #arms _ => true }
            }
        }
    });
    let run = calls.arms(&[Hook::OnEnter, Hook::OnExit]).map(|arms| {
        code! {
            #[inline(always)]
            fn run<const __HOOK: u8>(&mut self, context: &mut #context, #change) {
                match __HOOK { #arms _ => {} }
            }
        }
    });
    let step = state.hook(Hook::Update).map(|listing| {
        let update = calls.call(listing);
        code! {
            #[inline(always)]
            fn step(&mut self, context: &mut #context) -> bool {
                __ms::Finishes::finishes(#update)
            }
        }
    });
    code!(#header { type Entry = __ms::#entry; #listed #ask #run #step })
}

/// The type that an option gives, or else a parameter that stands for any.
fn given_or_any(
    given: &Option<OpenType>,
    name: &str,
    bound: TokenStream,
    generics: &mut Generics,
) -> TokenStream {
    if let Some(given) = given {
        *generics = generics.and(&given.generics);
        return given.ty.clone();
    }
    let name = Ident::new(name, Span::call_site());
    generics.add_type(&name);
    generics.bound(&code!(#name), &bound);
    code!(#name)
}

fn listed(state: &State) -> Option<TokenStream> {
    let called = Hook::ALL.into_iter().filter(|&hook| hook != Hook::OnValidate);
    let mut bits: Vec<_> = called.filter(|&hook| state.hook(hook).is_some()).map(bit).collect();
    bits.extend(state.priority.is_some().then(|| code!(__ms::PRIORITY)));
    (!bits.is_empty()).then(|| code!(const LISTED: u8 = #(#bits)|*;))
}

fn bit(hook: Hook) -> TokenStream {
    let name = Ident::new(&hook.name().to_uppercase(), Span::call_site());
    code!(__ms::#name)
}

struct Calls<'a> {
    state: &'a State,
    /// The context's type and the machine's.
    types: TokenStream,
}

impl Calls<'_> {
    /// A `match` arm for each of `hooks` that the state has.
    fn arms(&self, hooks: &[Hook]) -> Option<TokenStream> {
        let mut arms = code!();
        for listing in hooks.iter().filter_map(|&hook| self.state.hook(hook)) {
            let (bit, call) = (bit(listing.hook), self.call(listing));
            let also_stay =
                listing.hook == Hook::CanEnter && self.state.hook(Hook::CanStay).is_none();
            let stay = also_stay.then(|| code!(| __ms::CAN_STAY));
            arms.extend(code!(#bit #stay => #call,));
        }
        (!arms.is_empty()).then_some(arms)
    }

    fn call(&self, listing: &Listing) -> TokenStream {
        match listing.form {
            Form::Never => return code!(false),
            Form::HigherPriority => {
                return code!(change.next_priority() > __ms::CharacterState::priority(self));
            }
            Form::Plain | Form::WithChange | Form::Skip => {}
        }
        let mut signature = String::from(match listing.hook {
            Hook::CanEnter | Hook::CanStay | Hook::CanExit => "Guard",
            Hook::OnEnter | Hook::OnExit | Hook::OnValidate => "Hook",
            Hook::Update => "Update",
        });
        let mut arguments = code!(self);
        if self.state.context.is_some() {
            signature += "WithContext";
            arguments.extend(code!(, context));
        }
        if listing.form == Form::WithChange {
            signature += "WithChange";
            arguments.extend(code!(, *change));
        }
        let function = checked(listing, &signature, &self.types);
        code!(#function(#arguments))
    }
}

/// The user's method, or an error on their word if it lacks the `signature`.
pub(super) fn checked(listing: &Listing, signature: &str, types: &TokenStream) -> TokenStream {
    let word = &listing.word;
    let signature = Ident::new(signature, Span::call_site());
    let subject = quote_spanned!(word.span()=> _);
    code!(<#subject as __ms::signature::#signature<Self, #types, _>>::checked(Self::#word))
}

/// Code that compiles only if the state has no method named like a hook that it does not list.
pub(super) fn unlisted_check(state: &State) -> TokenStream {
    let subject = quote_spanned!(state.name.span()=> _);
    let checks = Hook::ALL.into_iter().filter_map(|hook| {
        let absent = match (hook, state.listing(hook).map(|listing| listing.form)) {
            (_, Some(Form::Plain | Form::WithChange | Form::Skip)) => return None,
            (_, Some(Form::Never | Form::HigherPriority)) => code!(NoOwnCanExit),
            (Hook::CanEnter, None) => code!(NoCanEnter),
            (Hook::CanStay, None) => code!(NoCanStay),
            (Hook::CanExit, None) => code!(NoCanExit),
            (Hook::OnEnter, None) => code!(NoOnEnter),
            (Hook::OnExit, None) => code!(NoOnExit),
            (Hook::Update, None) => code!(NoUpdate),
            (Hook::OnValidate, None) => code!(NoOnValidate),
        };
        let method = Ident::new(hook.name(), Span::call_site());
        Some(code!(<#subject as __ms::signature::#absent<Self>>::unlisted(Self::#method);))
    });
    let header = header(state, &state.generics, &code!());
    code! {
        #header {
            fn __every_hook_is_listed() {
                #(#checks)*
            }
        }
    }
}
