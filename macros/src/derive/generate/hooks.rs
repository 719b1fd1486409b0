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
    let calls = Calls { state, context: &context, machine: &machine };

    let entry = if state.hook(Hook::CanEnter).is_some() { code!(Guarded) } else { code!(CatchAll) };
    let may_finish = state.hook(Hook::Update).map(|listing| {
        let update = calls.call(listing);
        code! {
            const MAY_FINISH: __ms::bool =
                __ms::may_finish::<Self, #context, _>(|__state, __context| {
                    use __ms::listing::offers::*;
                    let __time = __ms::NO_TIME;
                    #update
                });
        }
    });
    let methods = calls.methods();
    code!(#header { type Entry = __ms::#entry; #may_finish #methods })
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

struct Calls<'a> {
    state: &'a State,
    context: &'a TokenStream,
    machine: &'a TokenStream,
}

impl Calls<'_> {
    /// A method for each hook that the state has.
    fn methods(&self) -> TokenStream {
        Hook::ALL.into_iter().filter_map(|hook| self.method(hook, self.state.hook(hook)?)).collect()
    }

    fn method(&self, hook: Hook, listing: &Listing) -> Option<TokenStream> {
        let Self { context, machine, .. } = self;
        let call = self.call(listing);
        let change = code!(__change: &__ms::MoveOf<#machine>);
        let time = code!(__time: __ms::Timing);
        let guard = |time: Option<&TokenStream>| {
            let name = word(&format!("ask_{}", hook.name()));
            let guard = in_camel_case("", hook);
            let time = time.into_iter();
            let reads_clock =
                listing.says(Modifier::Time).then(|| code!(__listener.reads_clock();));
            code! {
                fn #name<__L: __ms::Listener>(
                    __state: &Self, __context: &#context, #change, #(#time,)* __name: &'static __ms::str, __listener: __L,
                ) -> __ms::bool {
                    use __ms::listing::offers::*;
                    let __answer = #call;
                    if __L::LISTENS { #reads_clock __listener.answered(__name, __ms::Guard::#guard, __answer); }
                    __answer
                }
            }
        };
        let action = |parameters: TokenStream, returns: TokenStream, body: TokenStream| {
            let name = word(&format!("run_{}", hook.name()));
            code! {
                fn #name(__state: &mut Self, __context: &mut #context, #parameters) #returns {
                    use __ms::listing::offers::*;
                    #body
                }
            }
        };
        let method = match hook {
            Hook::CanEnter => guard(None),
            Hook::CanStay | Hook::CanExit => guard(Some(&time)),
            Hook::OnEnter => action(change.clone(), code!(), code!(#call;)),
            Hook::OnExit => action(code!(#change, #time), code!(), code!(#call;)),
            Hook::Update => {
                action(time, code!(-> __ms::bool), code!(__ms::Finishes::finishes(#call)))
            }
            Hook::OnValidate => return None,
        };
        Some(code!(#[inline(always)] #method))
    }

    fn call(&self, listing: &Listing) -> TokenStream {
        let Self { context, machine, .. } = self;
        if listing.says(Modifier::Never) {
            return code!(false);
        }
        if listing.says(Modifier::HigherPriority) {
            return code!(__change.next_priority > __ms::CharacterState::priority(__state));
        }
        let mut signature = String::from(match listing.hook {
            Hook::CanEnter | Hook::CanStay | Hook::CanExit => "Guard",
            Hook::OnEnter | Hook::OnExit | Hook::OnValidate => "Hook",
            Hook::Update => "Update",
        });
        let mut arguments = code!(__state);
        for (is_taken, suffix, argument) in [
            (self.state.context.is_some(), "WithContext", &code!(__context)),
            (
                listing.says(Modifier::Change),
                "WithChange",
                &code!(__ms::Change::<#machine> { __move: *__change }),
            ),
            (listing.says(Modifier::Time), "WithTime", &code!(__time)),
        ] {
            if is_taken {
                signature += suffix;
                arguments.extend(code!(, #argument));
            }
        }
        let function = checked(listing, &signature, &code!(#context, #machine));
        code!(#function(#arguments))
    }
}

/// The user's method, or an error on their word if it lacks the `signature`.
pub(super) fn checked(listing: &Listing, signature: &str, types: &TokenStream) -> TokenStream {
    let (method, signature) = (&listing.word, word(signature));
    let subject = quote_spanned!(method.span()=> _);
    code!(<#subject as __ms::signature::#signature<Self, #types, _>>::checked(Self::#method))
}
