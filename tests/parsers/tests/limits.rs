//! Past a limit comes a clear error. Below it, the output grows in step with the input.
//!
//! `.ci/limits` puts the largest of these through the real compiler, under caps on time and memory.

use multistate_parser_tests::{Answer, Macro};

fn each(count: usize, write: impl Fn(usize) -> String) -> String {
    (0..count).map(write).collect()
}

fn machine(states: &str, items: &str) -> Answer {
    Macro::Machine
        .answer(&format!("machine M {{ states {{ {states} Last }} default Last; {items} }}"))
}

fn states(count: usize) -> String {
    each(count, |n| format!("S{n},"))
}

fn nested_states(depth: usize) -> Answer {
    machine(&(each(depth, |n| format!("P{n} {{")) + "Leaf" + &"}".repeat(depth)), "")
}

fn chain_of_multis(length: usize) -> Answer {
    let links = each(length - 1, |n| format!("multi M{n} = [M{}];", n + 1));
    machine("", &format!("{links} multi M{} = [Last];", length - 1))
}

#[track_caller]
fn assert_one_error(answer: Answer, words: &str) {
    assert!(
        matches!(&answer, Answer::Errors(errors) if errors.len() == 1 && errors[0].contains(words)),
        "{answer:?}"
    );
}

#[track_caller]
fn size(answer: Answer) -> usize {
    let Answer::Code(size) = answer else { panic!("{answer:?}") };
    size
}

#[test]
fn counts_stop_at_4096() {
    size(machine(&each(4095, |n| format!("S{n}: (),")), ""));
    assert_one_error(machine(&states(4096), ""), "at most 4096 states");
    assert_one_error(machine(&states(100_000), ""), "at most 4096 states");
    assert_one_error(chain_of_multis(10_000), "at most 4096 multis");
    assert_one_error(
        machine("", &each(4097, |n| format!("on E{n} {{ _ => {{}} }}"))),
        "at most 4096 events",
    );
}

#[test]
fn nesting_stops_at_32() {
    size(nested_states(32));
    assert_one_error(nested_states(33), "more than 32 parents");
    assert_one_error(nested_states(10_000), "states may be nested 32 deep");
    size(chain_of_multis(32));
    assert_one_error(chain_of_multis(33), "more than 32 deep");
    assert_one_error(chain_of_multis(4096), "more than 32 deep");
}

#[test]
fn types_that_would_overflow_the_stack_are_refused() {
    for ty in [
        "&".repeat(10_000) + "u8",
        "A<u8,".repeat(10_000) + &">".repeat(10_000),
        "fn() -> ".repeat(10_000) + "u8",
    ] {
        assert_one_error(machine(&format!("Deep: {ty};"), ""), "too long");
        assert_one_error(Macro::Machine.answer(&format!("machine M(c: {ty}) {{}}")), "too long");
        assert_one_error(Macro::Derive.answer(&format!("struct S({ty});")), "too long");
    }
}

#[test]
fn shifts_in_an_enum_are_not_nested_generics() {
    let flags = each(120, |n| format!("V{n} = 1 << {n},"));
    size(Macro::Derive.answer(&format!("enum Flags {{ {flags} }}")));
}

#[test]
fn candidates_and_predicates_have_limits_too() {
    let wide = format!("multi Wide = [{}];", states(1000));
    let copies = each(100, |n| format!("multi M{n} = [Wide];"));
    assert_one_error(machine(&states(1000), &(wide + &copies)), "over 100000 candidates");
    size(machine(&each(100, |n| format!("#[cfg(c{n})] S{n},")), ""));
    assert_one_error(
        machine(&each(101, |n| format!("#[cfg(c{n})] S{n},")), ""),
        "at most 100 different",
    );
}

#[test]
fn multis_that_share_members_do_not_blow_up() {
    // There are 2^levels ways from the top to the last leaf.
    let diamonds = |levels: usize| {
        let level =
            |n| format!("multi A{n} = [A{0}, B{0}, S{n}]; multi B{n} = [B{0}, A{0}];", n + 1);
        let bottom = format!("multi A{levels} = [Last]; multi B{levels} = [Last];");
        size(machine(&states(levels), &(each(levels, level) + &bottom)))
    };
    // Each of twice the multis has twice the candidates.
    assert!(diamonds(30) < 4 * diamonds(15));
}

#[test]
fn a_ring_grows_in_step_with_its_states() {
    let ring = |count: usize| {
        let arms = each(count, |n| format!("S{n} => S{},", (n + 1) % count));
        size(machine(&states(count), &format!("on Next {{ {arms} _ => {{}} }}")))
    };
    assert!(ring(1000) < 11 * ring(100));
}
