//! Items of the user's that hide, or compete with, what the output relies on.

/// A state and a machine that use most constructs, and a test of them.
macro_rules! machine_and_test {
    () => {
        #[derive(::multistate::CharacterState, ::core::clone::Clone)]
        #[state(context = u8, can_enter, on_enter, update, priority = 1)]
        #[state(can_exit(higher_priority), movement_speed_multiplier = 0.5)]
        struct Climb {
            #[state(default = 9, range = 1..=3)]
            height: u8,
            grip: u8,
        }

        impl Climb {
            fn can_enter(&self, fuel: &u8) -> bool {
                *fuel > 0
            }

            fn on_enter(&mut self, fuel: &mut u8) {
                *fuel -= 1;
            }

            fn update(&mut self, _: &mut u8) -> ::multistate::Flow {
                ::multistate::Flow::Finish
            }
        }

        ::multistate::state_machine! {
            #[derive(::core::clone::Clone)]
            machine Climber(fuel: u8) {
                #[derive(Default)]
                states { Wall: () { Climb, Hang: () }, #[cfg(test)] Rest: () }
                auto multi Any = [Climb, Rest];
                default Any;
                on Grab(grip: u8) buffer(3) {
                    Rest => resume Wall { self.climb.grip = grip }
                    _ => wait,
                }
                on tick { Hang after(1) if *fuel == 0 => finish, Hang after(9) => Any }
                on finish { Climb => Hang }
                observe(seen) { ::core::assert!(seen.next_priority() < 2) }
                view any: dyn ::core::any::Any;
            }
        }

        #[test]
        fn runs_as_anywhere_else() {
            let fuel = &mut 0;
            let states = <ClimberStates as ::core::default::Default>::default();
            let mut climber = Climber::new(states, fuel);
            Climber::handle(&mut climber, ClimberEvent::Grab(4), fuel);
            *fuel = 1;
            for expected in ["Climb", "Hang", "Rest"] {
                Climber::tick(&mut climber, fuel);
                ::core::assert_eq!(ClimberStateId::name(Climber::current(&climber)), expected);
            }
            let Climb { height, grip } = Climber::states(&climber).climb;
            ::core::assert_eq!((height, grip, Climber::priority(&climber)), (3, 4, 0));
        }
    };
}

mod without_the_prelude {
    #![no_implicit_prelude]

    machine_and_test!();
}

#[expect(dead_code, unused_macros, reason = "the output must use none of these")]
mod with_the_prelude_hidden {
    struct Result;
    struct Option;
    struct Some;
    struct None;
    struct Ok;
    struct Err;
    struct PhantomData;
    trait Default {}
    trait Clone {}
    trait Copy {}
    trait Sized {}
    trait From {}
    trait Into {}
    trait IntoIterator {}
    mod core {}
    mod std {}
    mod fmt {}
    mod multistate {}

    macro_rules! matches {
        () => {};
    }
    macro_rules! unreachable {
        () => {};
    }
    macro_rules! write {
        () => {};
    }

    machine_and_test!();
}

#[expect(dead_code, reason = "the output must call none of these")]
mod with_inherent_methods_named_like_those_of_traits {
    machine_and_test!();

    macro_rules! decoys {
        ($($ty:ty),*) => {$(
            impl $ty {
                fn clone(&self) {}
                fn default() {}
                fn from() {}
                fn into(self) {}
                fn eq(&self) {}
                fn fmt(&self) {}
                fn parts(&self) {}
                fn assemble() {}
                fn ask(&self) {}
                fn run(&self) {}
                fn step(&self) {}
                fn speed(&self) {}
            }
        )*};
    }
    decoys!(Climb, Climber, ClimberStates, ClimberStateId, ClimberTarget, ClimberEvent);

    impl Climb {
        fn priority(&self) {}
        fn validate(&mut self) {}
    }
}
