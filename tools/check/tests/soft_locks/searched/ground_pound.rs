//! A state waits for something that the world can take away: a ground pound over deep water.

use multistate::{CharacterState, Flow, state_machine};
use multistate_check::{Found, explore};

#[derive(Clone, Debug, Default)]
pub(crate) struct Body {
    is_airborne: bool,
    is_afloat: bool,
}

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Body, can_exit(never), update)]
pub(crate) struct Pound;

impl Pound {
    fn update(&mut self, body: &mut Body) -> Flow {
        if body.is_airborne || body.is_afloat { Flow::Continue } else { Flow::Finish }
    }
}

macro_rules! ground_pound {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Hero(body: Body) {
                #[derive(Default)]
                states { Walk: (), Swim: (), Pound }
                default Walk;

                #[derive(Clone, Debug)]
                enum HeroEvent;
                on Down { Walk if body.is_airborne => Pound, _ => {} }
                on Paddle { Swim => Walk { body.is_afloat = false } _ => {} }
                on tick {
                    #[cfg($is_mended)]
                    Pound if body.is_afloat => cancel Swim,
                    Walk | Pound if body.is_afloat => Swim,
                }
            }
        }

        pub(super) fn check() -> Found<Hero> {
            explore(Hero::at(HeroStates::default(), Hero::DEFAULT), Body::default())
                .events([HeroEvent::Down, HeroEvent::Paddle])
                .vary("jumps", |body| body.is_airborne = !body.is_afloat)
                .vary("lands", |body| body.is_airborne = false)
                .vary("splashes", |body| {
                    body.is_afloat |= body.is_airborne;
                    body.is_airborne = false;
                })
                .run()
        }
    };
}
planted_and_mended!(ground_pound);

#[test]
fn the_pound_never_lands() {
    let moves = ["jumps", "Down", "splashes"];
    crate::assert_stuck(planted::check(), &moves, "Pound's can_exit says no; Swim is refused");
}
