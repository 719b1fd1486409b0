//! Every kind of parameter and bound.

use std::fmt::Display;

use multistate::{Change, CharacterState, state_machine};

use crate::states::{Gate, Tally};

#[derive(CharacterState)]
#[state(context = String, on_enter)]
struct Say<'a, T: ?Sized, const TIMES: usize = 1>(&'a T)
where
    T: Display;

impl<T: Display + ?Sized, const TIMES: usize> Say<'_, T, TIMES> {
    fn on_enter(&mut self, page: &mut String) {
        *page += &self.0.to_string().repeat(TIMES);
    }
}

#[derive(CharacterState)]
struct Holding<T>(T);

#[test]
fn lifetimes_unsized_types_constants_and_defaults() {
    state_machine! {
        machine Echo<'a, T: Display + ?Sized = str, const TIMES: usize = 2>(page: String) {
            states { Quiet: (), Loud: Say<'a, T, TIMES> }
            default Quiet;
            on tick { Quiet after(TIMES as u32) => Loud }
        }
    }
    let mut page = String::new();
    let mut echo: Echo<'_> = Echo::new(EchoStates { quiet: (), loud: Say("ho") }, &mut page);
    echo.tick(&mut page);
    assert_eq!(page, "");
    echo.tick(&mut page);
    assert_eq!(page, "hoho");
}

#[test]
fn where_clauses_with_binders_and_outlives() {
    state_machine! {
        machine Filter<'short, 'long: 'short, F>
        where
            F: for<'word> Fn(&'word str) -> bool + 'short,
        {
            states { Test: Holding<&'short F>, Word: Holding<&'long str> }
            default Test;
            on tick { Test if (self.test.0)(self.word.0) => Word }
        }
    }
    let is_empty = |word: &str| word.is_empty();
    let mut filter = Filter::new(FilterStates { test: Holding(&is_empty), word: Holding("a") });
    assert_eq!(filter.tick(), None);
    filter.states_mut().word.0 = "";
    assert_eq!(filter.tick().unwrap().next(), FilterStateId::Word);
}

trait Kit {
    type Attack;
    type Ammo: Clone + Into<u32>;
}

struct Archer;

impl Kit for Archer {
    type Attack = Gate;
    type Ammo = u8;
}

#[test]
fn associated_types_as_states_and_payloads() {
    state_machine! {
        machine Fighter<K: Kit>(quiver: u32) {
            states { Attack: K::Attack, Special: <K as Kit>::Attack, Rest: Tally }
            multi Any = [Attack, Special, Rest];
            default Any;
            on Load(ammo: K::Ammo) buffer(2) { _ => { *quiver += ammo.into() } }
        }
    }
    let states = FighterStates { attack: Gate::SHUT, special: Gate::OPEN, rest: Tally::default() };
    let mut quiver = 0;
    let mut fighter = Fighter::<Archer>::new(states, &mut quiver);
    fighter.handle(FighterEvent::Load(3), &mut quiver);
    assert_eq!((fighter.current(), quiver), (FighterStateId::Special, 3));
}

#[test]
fn a_bound_that_ties_a_stored_parameter_to_another() {
    #[derive(CharacterState)]
    struct Reading<I: Iterator>(std::iter::Peekable<I>);

    state_machine! {
        machine Reader<I: Iterator<Item = T>, T>(read: Vec<T>) {
            states { Reading: Reading<I> }
            default Reading;
            on tick { _ => { read.extend(self.reading.0.next()) } }
        }
    }
    let mut read = Vec::new();
    let mut reader = Reader::new(ReaderStates { reading: Reading((4..).peekable()) }, &mut read);
    reader.tick(&mut read);
    assert_eq!(read, [4]);
}

#[test]
fn a_state_tied_to_a_generic_machine() {
    #[derive(CharacterState)]
    #[state(machine = Lock<T>, can_enter(change))]
    struct Open<T: PartialEq>(T, T);

    impl<T: PartialEq> Open<T> {
        fn can_enter(&self, change: Change<Lock<T>>) -> bool {
            self.0 == self.1 && change.previous() == Some(LockStateId::Unlatched)
        }
    }

    state_machine! {
        machine Lock<T: PartialEq> {
            states { Shut: (), Unlatched: (), Open: Open<T> }
            default Shut;
        }
    }
    let mut lock = Lock::new(LockStates { shut: (), unlatched: (), open: Open('k', 'k') });
    assert!(lock.try_set(LockTarget::Open).is_refused());
    lock.try_set(LockTarget::Unlatched);
    assert!(lock.try_set(LockTarget::Open).is_changed());
}

#[test]
fn settings_of_a_generic_state() {
    #[derive(CharacterState)]
    #[state(priority = LIMIT)]
    struct Stock<T, const LIMIT: u8> {
        #[state(default = LIMIT + 1, range = ..=LIMIT)]
        count: u8,
        item: T,
    }

    let mut stock = Stock::<String, 3>::default();
    stock.validate();
    assert_eq!((stock.count, stock.priority(), stock.item.as_str()), (3, 3, ""));
}

#[test]
fn a_generic_enum_whose_parameter_is_its_context() {
    #[derive(CharacterState)]
    #[state(context = T, can_enter)]
    enum Expect<T: PartialEq> {
        Anything,
        Exactly(T),
    }

    impl<T: PartialEq> Expect<T> {
        fn can_enter(&self, seen: &T) -> bool {
            match self {
                Self::Anything => true,
                Self::Exactly(wanted) => wanted == seen,
            }
        }
    }

    state_machine! {
        machine Matcher<T: PartialEq>(_: T) {
            states { First: Expect<T>, Second: Expect<T>, Neither: () }
            multi Any = [First, Second, Neither];
            default Any;
        }
    }
    let states =
        || MatcherStates { first: Expect::Exactly(1), second: Expect::Anything, neither: () };
    assert_eq!(Matcher::new(states(), &mut 1).current(), MatcherStateId::First);
    assert_eq!(Matcher::new(states(), &mut 2).current(), MatcherStateId::Second);
}
