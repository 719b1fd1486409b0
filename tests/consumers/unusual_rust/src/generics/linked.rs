//! A bound that names a second parameter goes wherever the first parameter needs it.

use std::ops::{Add, Mul};

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Clone, Default)]
struct Holds<T>(T);

#[test]
fn in_the_states() {
    state_machine! {
        machine Sum<T: Add<U>, U> { states { Total: Holds<T::Output> } default Total; }
    }
    assert_eq!(Sum::<u8, u8>::new(SumStates { total: Holds(3) }).states().total.0, 3);
}

#[test]
fn in_a_where_clause_and_through_a_third_parameter() {
    state_machine! {
        machine Sum<T, U, V> where T: Add<U::Output>, U: Mul<V> {
            states { Total: Holds<T::Output> }
            default Total;
        }
    }
    assert_eq!(Sum::<u8, u8, u8>::new(SumStates { total: Holds(3) }).states().total.0, 3);
}

#[test]
fn in_an_event_and_its_buffer() {
    state_machine! {
        machine Sum<T: Add<U, Output: Clone + Into<u32>>, U>(seen: u32) {
            states { Only: () }
            default Only;
            on Put(total: T::Output) buffer(2) {
                _ after(1) => { *seen = total.into() }
                _ => wait,
            }
        }
    }
    let mut seen = 0;
    let mut sum = Sum::<u8, u8>::new(SumStates { only: () }, &mut seen);
    sum.handle(SumEvent::Put(4), &mut seen);
    sum.tick(&mut seen);
    assert_eq!(seen, 4);
}

#[test]
fn when_it_names_a_lifetime_or_a_constant() {
    trait Source<'a, const N: usize> {
        type Item;
    }

    impl<'a, const N: usize> Source<'a, N> for () {
        type Item = &'a [u8; N];
    }

    state_machine! {
        machine Reader<'a, S: Source<'a, N>, const N: usize> {
            states { Held: Holds<S::Item> }
            default Held;
        }
    }
    let reader = Reader::<(), 2>::new(ReaderStates { held: Holds(&[1, 2]) });
    assert_eq!(reader.states().held.0, &[1, 2]);
}

#[test]
fn but_a_parameter_that_nothing_needs_is_still_left_out() {
    state_machine! {
        machine Sum<T: Add<U>, U> { states { Total: Holds<T> } default Total; }
    }
    let states: SumStates<u8> = SumStates { total: Holds(3) };
    assert_eq!(Sum::<u8, u8>::new(states).states().total.0, 3);
}
