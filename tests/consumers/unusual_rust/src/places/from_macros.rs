//! Machines and states written by `macro_rules!`, where each name has the hygiene of its author.

use multistate::{CharacterState, state_machine};

use crate::states::{Gate, Tally};

#[test]
fn every_kind_of_fragment() {
    macro_rules! declare {
        (
            $(#[$meta:meta])*
            $vis:vis $name:ident<$life:lifetime, $param:ident>($binding:ident: $context:ty)
            $($(#[$state_meta:meta])* $state:ident: $ty:ty = $value:expr),*;
            $first:ident, $payload:ident: $payload_ty:path, $time:literal,
            $condition:expr, $block:block, $statement:stmt
        ) => {
            state_machine! {
                $(#[$meta])*
                $vis machine $name<$life, $param: Default>($binding: $context) {
                    #[derive(Default)]
                    states { $($(#[$state_meta])* $state: $ty = $value),* }
                    multi Any = [$($state),*];
                    default Any;
                    on Go($payload: $payload_ty) buffer($time) {
                        _ if $condition => force $first $block
                        _ after($time) => $block,
                        _ => { $statement }
                    }
                }
            }
        };
    }
    declare! {
        /// Docs are a `meta` too.
        #[derive(Debug)]
        #[cfg_attr(test, derive(Clone))]
        pub(crate) Made<'a, S>(log: &'a mut Vec<u8>)
        Door: S = S::default(), #[cfg(not(test))] Gone: Missing = missing(), Rest: () = ();
        Door, n: u8, 2,
        n > 1 && !self.door_is_stuck(), { log.push(n) }, log.push(0)
    }

    impl<S: Default> MadeStates<S> {
        fn door_is_stuck(&self) -> bool {
            false
        }
    }

    let mut entries = Vec::new();
    let log = &mut &mut entries;
    let mut made = Made::<Gate>::new(MadeStates::default(), log);
    made.handle(MadeEvent::Go(1), log);
    made.handle(MadeEvent::Go(2), log);
    assert_eq!((made.clone().current(), entries), (MadeStateId::Door, vec![0, 2]));
}

#[test]
fn the_macro_writes_everything_but_the_name() {
    macro_rules! declare {
        ($vis:vis $name:ident) => {
            state_machine! {
                $vis machine $name(total: u32) {
                    states { #[cfg(test)] Tally }
                    default Tally;
                    on Add(n: u32) buffer(self.tally.entries) {
                        _ if self.tally.entries > *total => { *total += n + self.tally.entries }
                        _ => wait,
                    }
                    observe(change) { self.tally.entries += change.next().index() as u32 }
                    view shown: dyn std::fmt::Debug;
                }
            }
        };
    }
    declare!(Named);

    let mut total = 0;
    let mut named = Named::new(NamedStates { tally: Tally::default() }, &mut total);
    named.handle(NamedEvent::Add(2), &mut total);
    assert_eq!((total, format!("{:?}", named.shown())), (3, "Tally { entries: 1 }".into()));
}

#[test]
fn both_authors_use_self_in_arms_of_one_event() {
    macro_rules! declare {
        ($($arms:tt)*) => {
            state_machine! {
                machine Shared {
                    #[derive(Default)]
                    states { Gate, #[cfg(test)] Tally }
                    default Tally;
                    on Poke {
                        _ if self.gate.open => Gate { self.tally.entries = 10 }
                        $($arms)*
                    }
                }
            }
        };
    }
    declare!(_ if self.tally.entries == 1 => { self.gate.open = true } _ => {});

    let mut shared = Shared::new(SharedStates::default());
    shared.handle(SharedEvent::Poke);
    shared.handle(SharedEvent::Poke);
    assert_eq!((shared.current(), shared.states().tally.entries), (SharedStateId::Gate, 10));
}

#[test]
fn both_authors_use_self_in_one_block() {
    macro_rules! declare {
        ($amount:expr) => {
            state_machine! {
                machine Shared {
                    states { Tally }
                    default Tally;
                    on tick { _ => { self.tally.entries += $amount } }
                }
            }
        };
    }
    declare!(self.tally.entries * 2);

    let mut shared = Shared::new(SharedStates { tally: Tally::default() });
    shared.tick();
    assert_eq!(shared.states().tally.entries, 3);
}

#[test]
fn bindings_of_two_authors_stay_apart() {
    macro_rules! declare {
        ($theirs:ident, $also_theirs:ident) => {
            state_machine! {
                machine Apart(value: u32) {
                    states { Only: () }
                    default Only;
                    on Put($theirs: u32) buffer(1) { _ => { *value = $theirs } }
                    on Add(amount: u32, $also_theirs: u32) buffer(1) {
                        _ if amount < $also_theirs => reset Only { *value += amount * 10 + $also_theirs }
                        _ => wait,
                    }
                    observe($theirs) { *value += 100 * u32::from($theirs.previous().is_some()) }
                }
            }
        };
    }
    declare!(value, amount);

    let mut value = 0;
    let mut apart = Apart::new(ApartStates { only: () }, &mut value);
    apart.handle(ApartEvent::Put(4), &mut value);
    apart.handle(ApartEvent::Add(1, 2), &mut value);
    assert_eq!(value, 116);
}

#[test]
fn an_expression_fragment_keeps_its_precedence_in_a_state() {
    macro_rules! declare {
        ($sum:expr) => {
            #[derive(CharacterState)]
            #[state(priority = $sum * 2)]
            struct Doubled(#[state(default = $sum * 2)] u32, #[state(range = $sum * 2..)] u32);
        };
    }
    declare!(1 + 2);

    let mut doubled = Doubled::default();
    doubled.validate();
    assert_eq!((doubled.priority(), doubled.0, doubled.1), (6, 6, 6));
}

#[test]
fn an_expression_fragment_keeps_its_precedence_in_a_machine() {
    macro_rules! declare {
        ($sum:expr) => {
            state_machine! {
                machine Timer(seen: [u32; 3]) {
                    #[derive(Default)]
                    states { Tally = Tally { entries: $sum * 2 } }
                    default Tally;
                    on tick {
                        _ if $sum * 2 == 6 => { seen[0] += 1 }
                        _ after($sum * 2) if true => { seen[1] += 1 }
                        _ => { seen[2] = $sum * 2 }
                    }
                }
            }
        };
    }
    declare!(1 + 2);

    let mut seen = [0; 3];
    let mut timer = Timer::at(TimerStates::default(), TimerTarget::Tally);
    timer.tick_by(5, &mut seen);
    assert_eq!((timer.states().tally.entries, seen), (6, [1, 0, 6]));
}

#[test]
fn a_state_whose_options_come_from_the_caller() {
    macro_rules! declare {
        ($name:ident, $context:ty, $hook:ident, $option:meta, $priority:expr, $ceiling:expr) => {
            #[derive(CharacterState)]
            #[state(context = $context, $hook, $option, priority = $priority)]
            struct $name {
                #[state(default = 9, range = self.floor..=$ceiling)]
                level: u8,
                floor: u8,
            }

            impl $name {
                fn $hook(&mut self, seen: &mut $context) {
                    *seen = self.level;
                }
            }
        };
    }
    declare!(Ranked, u8, on_enter, can_exit(never), self.level + 1, self.floor + 4);
    state_machine! { machine Ladder(_: u8) { states { Ranked } default Ranked; } }

    let mut seen = 0;
    let ladder = Ladder::new(LadderStates { ranked: Ranked::default() }, &mut seen);
    assert_eq!((seen, ladder.priority()), (4, 5));
}
