//! The hidden trait through which a machine calls a state's hooks.

use proc_macro2::{Ident, TokenStream};
use quote::quote_spanned;

use super::{Fit, header};
use crate::derive::model::{Hook, Listing, Modifier, State};
use crate::emit::{code, word};

pub(super) fn hooks(state: &State) -> TokenStream {
    let Fit { mut generics, context, machine } =
        Fit::new(state, state.context.as_ref(), state.machine.as_ref());
    if state.says(Modifier::Time) {
        generics.require(code!(#machine: __ms::HasClock));
    }
    let header = header(state, &generics, &code!(__ms::Hooks<#context, #machine>));
    let calls = Calls { state, types: code!(#context, #machine) };

    let entry = if state.hook(Hook::CanEnter).is_some() { code!(Guarded) } else { code!(CatchAll) };
    let may_finish = state.hook(Hook::Update).map(|listing| {
        let update = calls.call(listing, &code!(__state), &code!(__ms::Timing::new(0, 0)));
        code! {
            const MAY_FINISH: __ms::bool =
                __ms::may_finish::<Self, #context, _>(|__state, __context| {
                    use __ms::listing::offers::*;
                    #update
                });
        }
    });
    let call = code!(__call: &__ms::Call<#machine>);
    let ask = calls.arms(&[Hook::CanEnter, Hook::CanStay, Hook::CanExit]).map(|arms| {
        code! {
            #[inline(always)]
            fn ask<const __GUARD: __ms::u16>(&self, __context: &#context, #call) -> __ms::bool {
                use __ms::listing::offers::*;
                match __GUARD { #arms _ => true }
            }
        }
    });
    let run = calls.arms(&[Hook::OnEnter, Hook::OnExit, Hook::Update]).map(|arms| {
        code! {
            #[inline(always)]
            fn run<const __HOOK: __ms::u16>(&mut self, __context: &mut #context, #call) -> __ms::bool {
                use __ms::listing::offers::*;
                match __HOOK { #arms _ => {} }
                false
            }
        }
    });
    code!(#header { type Entry = __ms::#entry; #may_finish #ask #run })
}

/// A name such as `NoCanEnter`.
pub(super) fn in_camel_case(prefix: &str, hook: Hook) -> Ident {
    let words = hook.name().split('_').map(|word| word[..1].to_uppercase() + &word[1..]);
    word(&(prefix.to_owned() + &words.collect::<String>()))
}

pub(super) fn bit(hook: Hook) -> TokenStream {
    let name = word(&hook.name().to_uppercase());
    code!(__ms::#name)
}

/// Whether `can_enter` is also what is asked for staying.
pub(super) fn enter_serves_for_stay(state: &State) -> bool {
    state.hook(Hook::CanEnter).is_some_and(|listing| !listing.says(Modifier::Once))
        && state.hook(Hook::CanStay).is_none()
}

struct Calls<'a> {
    state: &'a State,
    /// The context's type and the machine's.
    types: TokenStream,
}

impl Calls<'_> {
    /// A `match` arm for each of `hooks` that the state has.
    fn arms(&self, hooks: &[Hook]) -> Option<TokenStream> {
        let arm = |listing: &Listing| {
            let (bit, call) =
                (bit(listing.hook), self.call(listing, &code!(self), &code!(__call.time)));
            match listing.hook {
                Hook::CanEnter if enter_serves_for_stay(self.state) => {
                    code!(#bit | __ms::CAN_STAY => #call,)
                }
                Hook::Update => code!(#bit => return __ms::Finishes::finishes(#call),),
                _ => code!(#bit => #call,),
            }
        };
        let arms: TokenStream =
            hooks.iter().filter_map(|&hook| self.state.hook(hook)).map(arm).collect();
        (!arms.is_empty()).then_some(arms)
    }

    fn call(&self, listing: &Listing, state: &TokenStream, time: &TokenStream) -> TokenStream {
        if listing.says(Modifier::Never) {
            return code!(false);
        }
        if listing.says(Modifier::HigherPriority) {
            return code!(
                __ms::Change::next_priority(&__call.change) > __ms::CharacterState::priority(self)
            );
        }
        let mut signature = String::from(match listing.hook {
            Hook::CanEnter | Hook::CanStay | Hook::CanExit => "Guard",
            Hook::OnEnter | Hook::OnExit | Hook::OnValidate => "Hook",
            Hook::Update => "Update",
        });
        let mut arguments = state.clone();
        for (is_taken, suffix, argument) in [
            (self.state.context.is_some(), "WithContext", &code!(__context)),
            (listing.says(Modifier::Change), "WithChange", &code!(__call.change)),
            (listing.says(Modifier::Time), "WithTime", time),
        ] {
            if is_taken {
                signature += suffix;
                arguments.extend(code!(, #argument));
            }
        }
        let function = checked(listing, &signature, &self.types);
        code!(#function(#arguments))
    }
}

/// The user's method, or an error on their word if it lacks the `signature`.
pub(super) fn checked(listing: &Listing, signature: &str, types: &TokenStream) -> TokenStream {
    let (method, signature) = (&listing.word, word(signature));
    let subject = quote_spanned!(method.span()=> _);
    code!(<#subject as __ms::signature::#signature<Self, #types, _>>::checked(Self::#method))
}
