//! The body of `tick_by`: the steps of a tick, less those that the machine has no use for.

use proc_macro2::TokenStream;

use super::arms;
use super::writer::Writer;
use crate::emit::code;

pub(super) fn body(w: &Writer) -> TokenStream {
    let model = w.model;
    let decide = |attempt: TokenStream| code!(if let change @ __ms::Some(_) = #attempt { break 'decide change; });
    let advance = model.keeps_time().then(|| code!(position.advance(step);));
    let on_tick =
        model.on_tick.as_ref().map(|_| decide(arms::call(w, &code!(states), "tick", &[])));
    let redeliver = w.kept.as_ref().map(|kept| {
        let tries = model.buffered_events().map(|event| {
            let call = arms::call(w, &code!(states), &event.stem, &arms::copies(event, &code!()));
            let variant = arms::variant(&kept.name, event);
            code!(#variant => #call)
        });
        let settle = decide(code!(kept.settle(delivery)));
        code! {
            if let __ms::Some(waiting) = &kept.0 {
                let delivery = match &waiting.event { #(#tries,)* };
                #settle
            }
        }
    });
    let on_finish =
        model.on_finish.as_ref().map(|_| decide(arms::call(w, &code!(states), "finish", &[])));
    let default = w.target_of(&crate::emit::declared(&model.default.body.word));
    let watch = watch(w);
    let (kept, age) = w.kept.as_ref().map(|_| (code!(kept,), code!(kept.age(step);))).unzip();
    code! {
        let Self { states, position, #kept .. } = self;
        #advance
        let change = 'decide: {
            #on_tick
            #redeliver
            if position.is_finished() {
                #on_finish
                break 'decide __ms::change::<Self, __ms::Force, _>(#default, position, states, context).change();
            }
            #watch
        };
        #age
        __ms::update::<Self, _>(position, states, context);
        change
    }
}

fn watch(w: &Writer) -> TokenStream {
    let autos = w.model.multis.iter().enumerate().filter(|(_, multi)| multi.is_auto);
    if autos.clone().next().is_none() {
        return code!(__ms::None);
    }
    let again =
        |watcher: &TokenStream| code!(__ms::choose_again(#watcher, position, states, context));
    if !w.is_small {
        let again = again(&code!(watcher));
        return code!(position.watching().and_then(|watcher| #again));
    }
    // Testing for a watcher only in its own leaves tells the optimiser which guards can be asked.
    let arms = autos.map(|(index, multi)| {
        let leaves = multi.candidates.iter().map(|candidate| w.leaf_id(candidate.leaf));
        let watcher = w.multi_target(index);
        let again = again(&watcher);
        code!(#(#leaves)|* if position.is_watched_by(#watcher) => #again,)
    });
    code!(match position.current() { #(#arms)* _ => __ms::None })
}
