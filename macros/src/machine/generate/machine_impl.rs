//! `Machine`, and the traits that say which optional parts a machine has.

use proc_macro2::TokenStream;

use super::graph::graph;
use crate::emit::code;
use crate::machine::lower::Plan;
use crate::syntax::Generics;

pub(super) fn machine(plan: &Plan) -> TokenStream {
    let types = &plan.types;
    let (id, target, states, event) =
        (&types.id, &types.target, &types.states.ty, &types.events.static_ty);
    let header =
        |name: TokenStream| plan.machine_impl(&code!(__ms::#name for), &Generics::default());
    let (machine, default, graph) = (
        header(code!(Machine)),
        plan.target_of(&plan.machine.default.body.word),
        graph(plan.machine),
    );
    let markers = [
        plan.storage.has_clock.then(|| header(code!(HasClock))),
        types.kept.as_ref().map(|_| header(code!(HasSlot))),
    ];
    let (markers, timed) = (
        markers.iter().flatten(),
        plan.storage.has_clock.then(|| header(code!(Timed))).into_iter(),
    );
    code! {
        #machine {
            type StateId = #id;
            type Target = #target;
            type States = #states;
            type Event = #event;

            const DEFAULT: #target = #default;
            const GRAPH: __ms::Graph = #graph;
        }

        #(#markers {})*
        #(#timed { fn elapsed(&self) -> __ms::u32 { Self::elapsed(self) } })*
    }
}
