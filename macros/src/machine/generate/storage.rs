//! The machine's impls that need no context.

use proc_macro2::TokenStream;

use super::graph::graph;
use super::writer::Writer;
use crate::emit::code;
use crate::syntax::Generics;

pub(super) fn all(w: &Writer) -> TokenStream {
    [storage(w), public_traits(w)].into_iter().collect()
}

fn storage(w: &Writer) -> TokenStream {
    let (id, states, inline) = (&w.id, &w.states.ty, w.inline());
    let header = w.machine_impl(&code!(__ms::Storage<#id, #states> for), &Generics::default());
    let kept = w.kept.as_ref().map(|_| code!(kept: __ms::Slot::EMPTY,));
    let marker = w.states.unused.marker().map(|_| code!(marker: __ms::PhantomData,));
    let priority =
        w.match_leaf(&code!(0), &|_, field| code!(__ms::State(&states.#field).priority()));
    let speed = w.match_leaf(&code!(0.0), &|_, field| code!(__ms::State(&states.#field).speed()));
    code! {
        #header {
            fn assemble(states: #states, position: __ms::Position<#id>) -> Self {
                Self { states, position, #kept #marker }
            }

            #[inline(always)]
            fn parts(machine: &Self) -> (&#states, &__ms::Position<#id>) {
                (&machine.states, &machine.position)
            }

            #[inline(always)]
            fn parts_mut(machine: &mut Self) -> (&mut #states, &mut __ms::Position<#id>) {
                (&mut machine.states, &mut machine.position)
            }

            fn validate_states(states: &mut #states) { states.validate(); }

            #inline
            fn priority_of(states: &#states, leaf: #id) -> i32 {
                use __ms::NotAState as _;
                #priority
            }

            #inline
            fn speed_of(states: &#states, leaf: #id) -> f32 {
                use __ms::NotAState as _;
                #speed
            }
        }
    }
}

fn public_traits(w: &Writer) -> TokenStream {
    let (id, target, states, event) = (&w.id, &w.target, &w.states.ty, &w.event.ty);
    let header = |name: TokenStream| w.machine_impl(&code!(__ms::#name for), &Generics::default());
    let (machine, default, graph) =
        (header(code!(Machine)), w.target_of(&w.model.default.body.word), graph(w.model));
    let timed = w.model.keeps_time().then(|| {
        let (seal, header) = (header(code!(HasClock)), header(code!(Timed)));
        code!(#seal {} #header { fn elapsed(&self) -> u32 { Self::elapsed(self) } })
    });
    let buffering = w.kept.as_ref().map(|_| {
        let (seal, header) = (header(code!(HasSlot)), header(code!(Buffering)));
        code! {
            #seal {}
            #header {
                fn is_buffering(&self) -> bool { Self::is_buffering(self) }

                fn clear_buffer(&mut self) { Self::clear_buffer(self); }
            }
        }
    });
    code! {
        #machine {
            type StateId = #id;
            type Target = #target;
            type States = #states;
            type Event = #event;

            const DEFAULT: #target = #default;
            const GRAPH: __ms::Graph = #graph;
        }

        #timed
        #buffering
    }
}
