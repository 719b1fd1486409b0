//! Each target's candidates in order, and the sizes of what the machine stores.

use proc_macro2::{Literal, TokenStream};

use super::writer::{Writer, any_of};
use crate::emit::{code, declared};
use crate::machine::model::MultiIndex;
use crate::syntax::words;

/// A status is a multi's number and one more bit.
const MOST_MULTIS_IN_A_BYTE: usize = 127;

pub(super) fn layout(w: &Writer) -> TokenStream {
    let Writer { model, id, target, .. } = w;
    let autos: Vec<_> = model.auto_multis().collect();
    let fits_a_byte = autos.is_empty() || model.multis.len() <= MOST_MULTIS_IN_A_BYTE;
    let status = if fits_a_byte { code!(u8) } else { code!(u16) };
    let clock = if model.keeps_time() { code!(u32) } else { code!(()) };
    let histories = Literal::usize_unsuffixed(model.resumed.len());
    let longest = model.multis.iter().map(|multi| multi.candidates.len()).max().unwrap_or(1);
    let longest = Literal::usize_unsuffixed(longest);

    let initial = w.target_of(&model.initial().word);
    let watchers = autos.iter().map(|&multi| w.multi_target(multi));
    let watchers =
        (!autos.is_empty()).then(|| code!(const WATCHERS: &'static [#target] = &[#(#watchers),*];));
    let resumed = model.resumed.iter().map(|&parent| {
        let name = words::text(&w.state(parent).name);
        let leaves = || model.leaves_in(parent).map(|leaf| w.leaf_id(leaf));
        let (first, last) =
            (leaves().next(), model.leaves_in(parent).last().map(|leaf| w.leaf_id(leaf)));
        code!(__ms::Resumable { name: #name, leaves: #first..=#last })
    });
    let resumed = (!model.resumed.is_empty())
        .then(|| code!(const RESUMED: &'static [__ms::Resumable<Self>] = &[#(#resumed),*];));
    let choose = choose(w);
    code! {
        impl __ms::Layout for #id {
            type Target = #target;
            type Status = #status;
            type Clock = #clock;
            type History = [__ms::Option<__ms::Place<Self>>; #histories];
            type Answers = [__ms::Answer; #longest];

            const INITIAL: #target = #initial;
            #watchers
            #resumed

            #choose
        }
    }
}

fn choose(w: &Writer) -> TokenStream {
    let Writer { id, target, .. } = w;
    let multis = w.model.multis.iter().enumerate().map(|(index, multi)| {
        let watcher = |watcher: Option<MultiIndex>| match watcher.map(|multi| w.multi_target(multi))
        {
            Some(multi) => code!(__ms::Some(#multi)),
            None => code!(__ms::None),
        };
        let offers = multi.candidates.iter().map(|candidate| {
            let leaf = w.id_of(&candidate.word);
            let watch = if multi.is_auto { code!(watch) } else { watcher(candidate.watcher) };
            if w.is_small {
                code!(chooser.member(#leaf, #watch))
            } else {
                code!(__ms::outlined::member(chooser, #leaf, #watch))
            }
        });
        let own_watch = multi.is_auto.then(|| watcher(Some(index))).into_iter();
        let (multi, offers) = (w.multi_target(index), any_of(&offers.collect::<Vec<_>>()));
        code!(#multi => { #(let watch = #own_watch;)* return #offers; })
    });
    let leaves = w.model.leaves().map(|(_, leaf)| declared(&leaf.name));
    let inline = w.inline();
    code! {
        #inline
        fn choose(target: #target, chooser: &mut impl __ms::Chooser<Self>) -> bool {
            let leaf = match target {
                #(#multis)*
                #(#target::#leaves => #id::#leaves,)*
            };
            chooser.leaf(leaf)
        }
    }
}
