//! The ways in which `crate = ..` can lead to the library.

/// A test of a state and a machine that find the library at the given path.
macro_rules! test_with {
    ($name:ident, $($path:tt)*) => {
        #[test]
        fn $name() {
            #[derive($($path)*::CharacterState)]
            #[state(crate = $($path)*, context = u8, can_enter)]
            struct Above(#[state(default = 0, range = 1..)] u8);

            impl Above {
                fn can_enter(&self, level: &u8) -> bool {
                    *level > self.0
                }
            }

            $($path)*::state_machine! {
                crate = $($path)*;

                machine Gauge<Low>(level: u8) {
                    #[derive(Default)]
                    states { Above, #[cfg(test)] Low, #[cfg(not(test))] Missing }
                    auto multi Any = [Above, Low];
                    default Any;
                    on Fill(gen: u8) buffer(1) { _ => { *level += gen } }
                }
            }

            let mut level = 1;
            let mut gauge = Gauge::<()>::new(GaugeStates::default(), &mut level);
            gauge.handle(GaugeEvent::Fill(1), &mut level);
            assert_eq!(gauge.tick(&mut level).unwrap().next(), GaugeStateId::Above);
        }
    };
}

mod engine {
    pub(crate) use fsm as machines;
}

test_with!(a_renamed_dependency, fsm);
test_with!(an_absolute_path, ::fsm);
test_with!(a_relative_path, engine::machines);
test_with!(a_path_from_self, self::engine::machines);
test_with!(a_path_from_the_crate_root, crate::library::engine::machines);
test_with!(a_facade_crate, multistate_renamed_crates::machines);

#[test]
fn a_path_fragment() {
    macro_rules! declare {
        ($path:path) => {
            #[derive(fsm::CharacterState)]
            #[state(crate = $path, priority = 3)]
            struct Only;

            fsm::state_machine! {
                crate = $path;
                machine Single { states { #[cfg(test)] Only } default Only; }
            }
        };
    }
    declare!(engine::machines);

    assert_eq!(Single::new(SingleStates { only: Only }).priority(), 3);
}

#[test]
fn a_macro_that_a_facade_exports() {
    multistate_renamed_crates::toggle!(Lamp, Lit);

    let mut lamp = Lamp::new(LampStates::default());
    for _ in 0..3 {
        lamp.handle(LampEvent::Press);
    }
    assert_eq!((lamp.current(), lamp.states().lit.entries), (LampStateId::Lit, 2));
}
