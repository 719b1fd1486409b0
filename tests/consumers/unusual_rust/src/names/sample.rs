//! Machines and their tests, for modules that first put something awkward in scope.

/// A state and a machine that use most constructs, and a test of them.
macro_rules! machine_and_test {
    () => {
        #[derive(::multistate::CharacterState, ::core::clone::Clone)]
        #[state(context = i16, can_enter, on_enter, update, priority = 1)]
        #[state(can_exit(higher_priority), movement_speed_multiplier = 0.5)]
        struct Climb {
            #[state(default = 9, range = 1..=3)]
            height: i16,
            grip: i16,
        }

        impl Climb {
            fn can_enter(&self, fuel: &i16) -> ::core::primitive::bool {
                *fuel > 0
            }

            fn on_enter(&mut self, fuel: &mut i16) {
                *fuel -= 1;
            }

            fn update(&mut self, _: &mut i16) -> ::multistate::Flow {
                ::multistate::Flow::Finish
            }
        }

        ::multistate::state_machine! {
            #[derive(::core::clone::Clone)]
            machine Climber(fuel: i16) {
                #[derive(Default)]
                states { Wall: () { Climb, Hang: () }, #[cfg(test)] Rest: () }
                auto multi Any = [Climb, Rest];
                default Any;
                on Grab(grip: i16) buffer(3) {
                    Rest => resume Wall { self.climb.grip = grip }
                    _ => wait,
                }
                on tick { Hang after(1) if *fuel == 0 => finish, Hang after(9) => Any }
                on finish { Climb => Hang }
                observe(seen) { ::core::assert!(::multistate::Change::next_priority(&seen) < 2) }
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

        host_and_test!();
    };
}

/// The same for time, choices, inner machines, data and settings.
macro_rules! host_and_test {
    () => {
        #[derive(::multistate::CharacterState, ::core::clone::Clone)]
        #[state(can_enter(once), update(time))]
        struct Swing {
            #[state(setting, default = 2, range = 1..=9)]
            reach: i16,
        }

        impl Swing {
            fn can_enter(&self) -> ::core::primitive::bool {
                self.reach > 0
            }

            fn update(&mut self, _: ::multistate::Timing) {}
        }

        ::multistate::state_machine! {
            #[derive(::core::clone::Clone)]
            machine Melee(fuel: i16) {
                #[derive(Default)]
                states { Ready: (), Swing cooldown(5) lasts(1), Recover: () lasts(1) }
                timed(clock) by updates;
                settings;
                sequence Slam = [Swing, Recover];
                random multi Attack = [Slam: *fuel];
                default Ready;
                on Order(cost: i16) buffer(2) apart { Ready during(..9) => Attack { *fuel -= cost } _ => wait }
                on tick { Recover every(1) if ::multistate::Timing::step(&clock) > 0 => done }
            }
        }

        ::multistate::state_machine! {
            #[derive(::core::clone::Clone)]
            machine Ogre(fuel: i16) {
                #[derive(Default)]
                states { Fight: () runs(resume melee: Melee), Eat(i16): (), Sleep: () final }
                settings;
                strict;
                auto best multi Urge margin(1) = [Fight: *fuel];
                multi Life = [Urge, Sleep];
                default Life;
                on Order(cost: i16) { Fight => pass(melee), _ => {} }
                on finish { Fight => Eat(*fuel) }
                on tick { Eat(meal) => Sleep { *fuel += meal } }
            }
        }

        #[test]
        fn a_host_runs_as_anywhere_else() {
            let fuel = &mut 5;
            let mut ogre = Ogre::new(<OgreStates as ::core::default::Default>::default(), fuel);
            Ogre::handle(&mut ogre, OgreEvent::Order(2), fuel);
            for _ in 0..9 {
                Ogre::tick(&mut ogre, fuel);
            }
            ::core::assert_eq!((OgreStateId::name(Ogre::current(&ogre)), *fuel), ("Sleep", 6));
        }
    };
}
