//! The other constructs, for each of the scopes in `in_scope`.

/// A host and its inner machine, and a test of them.
macro_rules! team_and_test {
    () => {
        #[derive(::multistate::CharacterState, ::core::clone::Clone)]
        #[state(context = u8, can_enter(once), update(time))]
        struct Haul {
            #[state(default = 2)]
            pull: u8,
        }

        impl Haul {
            fn can_enter(&self, fuel: &u8) -> bool {
                *fuel >= self.pull
            }

            fn update(&mut self, fuel: &mut u8, time: ::multistate::Timing) {
                *fuel -= self.pull * time.step() as u8;
            }
        }

        ::multistate::state_machine! {
            #[derive(::core::clone::Clone)]
            machine Rope(fuel: u8) {
                #[derive(Default)]
                states {
                    Slack: (),
                    Taut: () lasts(9) cooldown(4) { Brace: () lasts(1), Haul lasts(1) },
                    Cut: () final,
                }
                timed(time) by updates;
                strict(Cut);
                default Slack;
                sequence Heave = [Brace, Haul];
                random multi Luck = [Heave, Cut: 0];
                auto best multi Urge margin(1) = [Luck: *fuel, Slack: 0.5];
                on Pull buffer(2) apart { Slack => Urge, _ => wait }
                on Shout(word: &str) { Taut during(1..) if word.is_empty() => only Cut, _ => {} }
                on tick { Taut every(7) => { *fuel += time.step() as u8 } }
                on finish { Haul => done }
            }
        }

        enum Call<'a> {
            Pull,
            Shout(&'a str),
            Camp { fuel: u8 },
            Rest,
        }

        ::multistate::state_machine! {
            #[derive(::core::clone::Clone)]
            machine Team(store: [u8; 2]) {
                #[derive(Default)]
                states {
                    Roped: () runs(resume lead: Rope with store[0], pause last: Rope with store[1]),
                    Camped(u8): () runs(line: Rope with Camped),
                    Home: (),
                }
                events Call<'_>;
                strict;
                initial Roped;
                default Home;
                on Pull { Roped => pass(lead, last), _ => {} }
                on Shout(word: &str) { Roped => pass(lead, last), _ => {} }
                on Camp { fuel: u8 } { _ => Camped(fuel) }
                on _ { Camped(fuel) if *fuel > 0 => Home { store[0] = fuel } _ => {} }
            }
        }

        #[test]
        fn a_team_runs_as_anywhere_else() {
            let store = &mut [5, 7];
            let mut team = Team::new(<TeamStates as ::core::default::Default>::default(), store);
            Team::seed(&mut team, 1);
            Team::handle(&mut team, Call::Pull, store);
            Team::handle(&mut team, Call::Shout("heave"), store);
            for expected in ["Roped", "Roped", "Home"] {
                Team::tick(&mut team, store);
                ::core::assert_eq!(TeamStateId::name(Team::current(&team)), expected);
            }
            Team::handle(&mut team, Call::Camp { fuel: 9 }, store);
            Team::handle(&mut team, Call::Rest, store);
            ::core::assert_eq!(*store, [9, 5]);
        }
    };
}
