//! Handling an event needs little stack at every size of machine, also without optimisation.

use std::hint::black_box;

use multistate::{CharacterState, state_machine};

const MOST_BYTES: usize = 16 * 1024;

#[inline(never)]
fn stack_address() -> usize {
    let local = 0_u8;
    black_box(&raw const local).addr()
}

/// Notes how deep the stack is when it is entered.
#[derive(CharacterState, Default)]
#[state(context = usize, can_enter, can_exit, on_enter, on_exit)]
struct Gauge;

impl Gauge {
    fn can_enter(&self, address: &usize) -> bool {
        *address > 0
    }

    fn can_exit(&self, address: &usize) -> bool {
        *address > 0
    }

    fn on_enter(&mut self, address: &mut usize) {
        *address = stack_address().min(*address);
    }

    fn on_exit(&mut self, _: &mut usize) {}
}

/// A test of twenty leaves in four parents, with these events.
macro_rules! needs_little_stack {
    ($test:ident: $($event:ident)*) => {
        needs_little_stack! {
            $test [$($event)*]
            A [A1 A2 A3 A4 A5] B [B1 B2 B3 B4 B5] C [C1 C2 C3 C4 C5] D [D1 D2 D3 D4 D5]
        }
    };
    ($test:ident [$($event:ident)*] $($parent:ident [$($leaf:ident)*])*) => {
        #[test]
        fn $test() {
            state_machine! {
                machine Hero(address: usize) {
                    #[derive(Default)]
                    states { $($parent: Gauge { $($leaf: Gauge),* })* }
                    multi Any = [B1, C1, D1];
                    default A1;
                    $(on $event {
                        A if *address > 1 => Any,
                        B if *address > 2 => reset C2,
                        C if *address > 3 => cancel D2,
                        _ => force A2,
                    })*
                }
            }
            // Called through a pointer, its frame cannot be part of this one.
            let handle: fn(&mut Hero, HeroEvent, &mut usize) -> _ = black_box(Hero::handle);
            let mut hero = Hero::at(HeroStates::default(), HeroTarget::A1);
            for event in [$(HeroEvent::$event),*] {
                let top = stack_address();
                let mut deepest = top;
                assert!(handle(&mut hero, event, &mut deepest).is_changed());
                assert!(top - deepest <= MOST_BYTES, "{} bytes", top - deepest);
            }
        }
    };
}

needs_little_stack!(with_one_event: E0);
needs_little_stack!(with_four_events: E0 E1 E2 E3);
needs_little_stack!(with_twelve_events: E0 E1 E2 E3 E4 E5 E6 E7 E8 E9 E10 E11);
needs_little_stack! {
    with_forty_events:
    E0 E1 E2 E3 E4 E5 E6 E7 E8 E9 E10 E11 E12 E13 E14 E15 E16 E17 E18 E19
    E20 E21 E22 E23 E24 E25 E26 E27 E28 E29 E30 E31 E32 E33 E34 E35 E36 E37 E38 E39
}
