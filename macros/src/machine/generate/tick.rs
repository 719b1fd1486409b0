//! The body of `tick_by`: the steps of a tick, less those that the machine has no use for.

use proc_macro2::TokenStream;

use super::events;
use super::turns::Turns;
use super::writer::Writer;
use crate::emit::{code, declared};

pub(super) fn body(w: &Writer) -> TokenStream {
    let decided = code!(break 'decide change;);
    let advance = w.model.keeps_time().then(|| code!(position.advance(step);));
    // A kept event ages on each path that passes it. No later step can tell that this is early.
    let (kept, age) = w.kept.as_ref().map(|_| (code!(kept,), code!(kept.age(step);))).unzip();
    let on_tick = Turns::Tick.step(w, &code!(#age #decided));
    let retry = events::deliver_again(w).map(|delivery| {
        code! {
            if let __ms::Some(waiting) = &kept.0 {
                let delivery = #delivery;
                if let change @ __ms::Some(_) = kept.settle(delivery, step) { #decided }
            }
        }
    });
    let (watches, on_finish) = (watches(w), Turns::Finish.step(w, &decided));
    let default = w.target_of(&declared(&w.model.default.body.word));
    code! {
        let Self { states, position, #kept .. } = self;
        #advance
        let change = 'decide: {
            #on_tick
            #retry
            #watches if position.is_finished() {
                #on_finish
                __ms::change(__ms::Force, #default, position, states, context, __ms::no_block)
                    .change()
            } else {
                __ms::None
            }
        };
        __ms::update::<Self, _>(position, states, context);
        change
    }
}

/// An `if .. else` for each watcher. None holds in a finished state, so the likelier test is first.
fn watches(w: &Writer) -> TokenStream {
    let again = |watcher| code!({ __ms::choose_again(#watcher, position, states, context) } else);
    let autos = w.model.auto_multis().map(|multi| w.multi_target(multi));
    if w.is_small {
        let watches = autos.map(|watcher| {
            let again = again(watcher.clone());
            code!(if position.is_watched_by::<{ #watcher as usize }>() #again)
        });
        return watches.collect();
    }
    let again = again(code!(watcher));
    let test =
        code!(let (__ms::Some(watcher), false) = (position.watching(), position.is_finished()));
    if autos.count() == 0 { code!() } else { code!(if #test #again) }
}
