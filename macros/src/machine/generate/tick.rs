//! The body of `tick_by`: the steps of a tick, less those that the machine has no use for.

use proc_macro2::TokenStream;

use super::arms;
use super::writer::Writer;
use crate::emit::{code, declared};

pub(super) fn body(w: &Writer) -> TokenStream {
    let advance = w.model.keeps_time().then(|| code!(position.advance(step);));
    let kept = w.kept.as_ref().map(|_| code!(kept,));
    let (on_tick, retry, watches, finished) = (on_tick(w), retry(w), watches(w), finished(w));
    code! {
        let Self { states, position, #kept .. } = self;
        #advance
        let change = 'decide: {
            #on_tick
            #retry
            #watches if position.is_finished() { #finished } else { __ms::None }
        };
        __ms::update::<Self, _>(position, states, context);
        change
    }
}

fn on_tick(w: &Writer) -> Option<TokenStream> {
    let arms = &w.model.on_tick.as_ref()?.body;
    let call = arms::call(w, &code!(states), "tick", &[]);
    if !arms::have_a_target(arms) {
        return Some(code!(#call;));
    }
    let age = w.kept.as_ref().map(|_| code!(kept.age(step);));
    Some(code!(if let change @ __ms::Some(_) = #call { #age break 'decide change; }))
}

/// Tries the kept event again, and ages it. No later step can tell that it aged this early.
fn retry(w: &Writer) -> Option<TokenStream> {
    let kept = w.kept.as_ref()?;
    let tries = w.model.buffered_events().map(|event| {
        let call = arms::call(w, &code!(states), &event.stem, &arms::copies(event, &code!()));
        let variant = arms::variant(&kept.name, event);
        code!(#variant => #call)
    });
    Some(code! {
        if let __ms::Some(waiting) = &kept.0 {
            let delivery = match &waiting.event { #(#tries,)* };
            if let change @ __ms::Some(_) = kept.settle(delivery, step) {
                break 'decide change;
            }
        }
    })
}

/// An `if .. else` for each watcher. None holds in a finished state, so the likelier test goes first.
fn watches(w: &Writer) -> TokenStream {
    let again =
        |watcher: &TokenStream| code!(__ms::choose_again(#watcher, position, states, context));
    let autos: Vec<_> =
        (0..w.model.multis.len()).filter(|&multi| w.model.multis[multi].is_auto).collect();
    if !w.is_small && !autos.is_empty() {
        let again = again(&code!(watcher));
        return code!(if let (__ms::Some(watcher), false) = (position.watching(), position.is_finished()) { #again } else);
    }
    let watches = autos.into_iter().map(|multi| {
        let watcher = w.multi_target(multi);
        let again = again(&watcher);
        code!(if position.is_watched_by::<{ #watcher as usize }>() { #again } else)
    });
    watches.collect()
}

/// The way on from a finished state.
fn finished(w: &Writer) -> TokenStream {
    let on_finish = w.model.on_finish.as_ref().map(|item| {
        let call = arms::call(w, &code!(states), "finish", &[]);
        if arms::have_a_target(&item.body) {
            code!(if let change @ __ms::Some(_) = #call { break 'decide change; })
        } else {
            code!(#call;)
        }
    });
    let default = w.target_of(&declared(&w.model.default.body.word));
    code! {
        #on_finish
        __ms::change::<Self, __ms::Force, _, _>(#default, position, states, context, __ms::no_block).change()
    }
}
