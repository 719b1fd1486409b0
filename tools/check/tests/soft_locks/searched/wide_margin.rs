//! A margin that is wider than any score, so the first choice is kept for ever.

use multistate::state_machine;
use multistate_check::{Found, explore};

#[derive(Clone, Debug)]
pub(crate) struct Senses {
    threat: f32,
}

macro_rules! wide_margin {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Deer(senses: Senses) {
                #[derive(Default)]
                states { Graze: (), Hide: (), Peek: () }
                auto best multi Wary margin(if $is_mended { 0.1 } else { 1.0 }) =
                    [Hide: senses.threat, Peek: 0.5];
                default Graze;

                #[derive(Clone, Debug)]
                enum DeerEvent;
                on Noise { Graze => Wary, _ => {} }
                on tick { Peek after(3) => finish }
            }
        }

        pub(super) fn check() -> Found<Deer> {
            explore(Deer::at(DeerStates::default(), Deer::DEFAULT), Senses { threat: 0.1 })
                .events([DeerEvent::Noise])
                .vary("a wolf comes", |senses| senses.threat = 0.9)
                .vary("the wolf goes", |senses| senses.threat = 0.1)
                .run()
        }
    };
}
planted_and_mended!(wide_margin);

#[test]
fn the_deer_hides_for_ever() {
    crate::assert_stuck(planted::check(), &["a wolf comes", "Noise"], "can only ever be in Hide");
}
