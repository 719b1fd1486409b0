//! `= EXPR`, whose end the macro must find among commas and braces.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Default)]
struct Value {
    n: usize,
}

#[derive(CharacterState)]
struct Rule(fn(usize, usize) -> usize);

const SEVEN: Value = Value { n: 7 };

fn value(n: usize) -> Value {
    Value { n }
}

fn sizes<A, B>() -> Value {
    value(size_of::<A>() + size_of::<B>())
}

#[test]
fn a_leaf_takes_any_expression() {
    state_machine! {
        machine Leaves {
            #[derive(Default)]
            states {
                Unset: Value,
                Literal: Value = Value { n: 1 },
                Call: Value = value(2),
                Turbofish: Value = sizes::<u8, Result<u8, u8>>(),
                If: Value = if SEVEN.n < 8 { value(4) } else { Value { n: 0 } },
                Match: Value = match SEVEN.n { 0 | 1 => SEVEN, n => value(n - 2) },
                Block: Value = { let n = 3; value(n * 2) },
                Constant: Value = SEVEN,
                Closure: Rule = Rule(|a, b| a * b),
                Updated: Value = Value { ..value(9) }
            }
            default Unset;
        }
    }

    let s = LeavesStates::default();
    let values = [s.unset, s.literal, s.call, s.turbofish, s.if_, s.match_, s.block, s.constant];
    assert_eq!(values.map(|value| value.n), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!((s.closure.0(2, 4), s.updated.n), (8, 9));
}

#[test]
fn a_parent_takes_any_expression_before_its_braces() {
    state_machine! {
        machine Parents {
            #[derive(Default)]
            states {
                Literal: Value = (Value { n: 1 }) { A: () },
                Call: Value = value(2) { B: Value = Value { n: 9 } }
                Turbofish: Value = sizes::<u8, u16>() { C: () }
                If: Value = if SEVEN.n > 8 { SEVEN } else { value(4) } { D: () }
                Match: Value = match SEVEN.n { 7 => value(5), _ => SEVEN } { E: () }
                Closure: Rule = Rule(|a, b| { a * b }) { F: () }
                Constant: Value = SEVEN { G: (), H: () }
            }
            default A;
        }
    }

    let s = ParentsStates::default();
    let values = [s.literal, s.call, s.turbofish, s.if_, s.match_, s.constant, s.b];
    assert_eq!(values.map(|value| value.n), [1, 2, 3, 4, 5, 7, 9]);
    assert_eq!(s.closure.0(2, 3), 6);
    assert_eq!(ParentsStateId::ALL.len(), 8);
}

#[test]
fn a_constant_may_be_followed_by_a_lone_leaf_that_looks_like_a_field() {
    state_machine! {
        machine Lone {
            #[derive(Default)]
            states { Outer: Value = SEVEN { Value } }
            default Value;
        }
    }

    let states = LoneStates::default();
    assert_eq!((states.outer.n, states.value.n), (7, 0));
}
