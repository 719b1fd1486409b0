//! The body of `tick_by`: the steps of a tick, less those that the machine has no use for.

use proc_macro2::TokenStream;

use super::arms;
use super::writer::Writer;
use crate::emit::code;

pub(super) fn body(w: &Writer) -> TokenStream {
    let model = w.model;
    let advance = model.keeps_time().then(|| code!(position.advance(step);));
    let on_tick = match model.on_tick {
        Some(_) => arms::call(w, &code!(states), "tick", &[]),
        None => code!(__ms::None),
    };
    let kept = w.kept.as_ref().map(|_| code!(kept,));
    let (retry, unprompted) = (retry(w), unprompted(w));
    code! {
        let Self { states, position, #kept .. } = self;
        #advance
        let mut change = #on_tick;
        #retry
        if let __ms::None = change {
            #unprompted
        }
        __ms::update::<Self, _>(position, states, context);
        change
    }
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
            if let __ms::None = change {
                let delivery = match &waiting.event { #(#tries,)* };
                change = kept.settle(delivery);
            }
            kept.age(step);
        }
    })
}

/// The watcher's choice, or the way on from a finished state. A state is never due for both.
fn unprompted(w: &Writer) -> TokenStream {
    let default = w.target_of(&crate::emit::declared(&w.model.default.body.word));
    let mut way_on = code!(__ms::change::<Self, __ms::Force, _, _>(#default, position, states, context, __ms::no_block).change());
    if w.model.on_finish.is_some() {
        let on_finish = arms::call(w, &code!(states), "finish", &[]);
        way_on = code!(match #on_finish { __ms::None => #way_on, change => change });
    }
    let finished = code!(if position.is_finished() { change = #way_on; });

    let again = |watcher: &TokenStream| code!(change = __ms::choose_again(#watcher, position, states, context););
    let autos: Vec<_> =
        (0..w.model.multis.len()).filter(|&multi| w.model.multis[multi].is_auto).collect();
    if !w.is_small && !autos.is_empty() {
        let again = again(&code!(watcher));
        return code!(#finished else if let __ms::Some(watcher) = position.watching() { #again });
    }
    let watches = autos.into_iter().map(|multi| {
        let watcher = w.multi_target(multi);
        let again = again(&watcher);
        code!(if position.is_watched_by(#watcher) { #again } else)
    });
    code!(#(#watches)* #finished)
}
