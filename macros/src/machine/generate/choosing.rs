//! The items of `Layout` that lead from a multi to each of its entries.

use proc_macro2::TokenStream;

use super::paths::match_number;
use crate::emit::{code, declared, inline_if_optimised, number};
use crate::machine::lower::Plan;
use crate::machine::model::Named;

pub(super) fn methods(plan: &Plan) -> Option<TokenStream> {
    let Plan { machine, tables, .. } = plan;
    tables.chosen_through.first()?;
    let target = |multi| machine.leaves.len() + multi;
    let go_on = |named, route: TokenStream| match named {
        Named::Multi(multi) => {
            let multi = number(target(multi));
            code!(__ms::Chooser::multi::<#multi>(__search, #route))
        }
        Named::Leaf(leaf) => {
            let leaf = declared(&machine.leaf(leaf).name);
            code!(__ms::Chooser::leaf(__search, Self::#leaf, #route))
        }
        Named::Parent(_) => code!(false),
    };
    let multis = tables.chosen_through.iter().filter(|&&multi| tables.multis[multi].has_entries);
    let multis: Vec<_> = multis
        .map(|&multi| (target(multi), go_on(Named::Multi(multi), code!(__ms::Route::DIRECT))))
        .collect();
    let entries = tables.chosen_through.iter().map(|&multi| {
        let entries = machine.multis[multi].entries.iter();
        let arms: Vec<_> =
            entries.map(|entry| go_on(entry.target.named, code!(__route))).enumerate().collect();
        (target(multi), match_number(&code!(__entry), &arms, &code!(false)))
    });
    let multis = match_number(&code!(__target), &multis, &code!(false));
    let (numbers, entries): (Vec<_>, Vec<_>) =
        entries.map(|(multi, arms)| (number(multi), arms)).unzip();
    let inline = inline_if_optimised();
    Some(code! {
        #inline
        fn choose_multi(__search: &mut impl __ms::Chooser<Self>, __target: __ms::usize) -> __ms::bool {
            #multis
        }

        #inline
        fn choose_entry<const __MULTI: __ms::usize>(
            __search: &mut impl __ms::Chooser<Self>, __entry: __ms::usize, __route: __ms::Route<Self>,
        ) -> __ms::bool {
            match __MULTI { #(#numbers => #entries,)* _ => false }
        }
    })
}
