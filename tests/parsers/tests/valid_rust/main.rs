//! Whatever syn reads as an expression or a type is accepted in each place that takes one, and
//! comes out as the same syntax tree. `consumers/unusual_rust` checks values with the compiler.
//!
//! `MULTISTATE_SAMPLES` sets how many are tried in each place.

mod grammar;
mod output;

use multistate_parser_tests::Macro::{self, Derive, Machine};
use output::{has_expression, has_text, has_type, output};
use syn::parse::Parse;
use syn::{Expr, File, Lit};

const SAMPLES: usize = 40;

/// Puts each sample that `fits` where `place` has a `$`, and fails with the shortest ones that are
/// refused, or that the output does not `keep`.
fn check<T: Parse>(
    (subject, place): (Macro, &str),
    form: &str,
    fits: impl Fn(&str, &T) -> bool,
    keep: impl Fn(&File, &T) -> bool,
) {
    let count =
        std::env::var("MULTISTATE_SAMPLES").map_or(SAMPLES, |n| n.parse().expect("a count"));
    let seed =
        place.bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    let samples = grammar::samples::<T>(form, seed).filter(|(text, tree)| fits(text, tree));
    let judge = |(text, tree): (String, T)| {
        let source = place.replace('$', &text);
        match output(subject, &source) {
            Ok(output) => (!keep(&output, &tree)).then(|| format!("{text}: misread")),
            Err(answer) => Some(format!("{text}: {answer:?}")),
        }
    };
    let mut failures: Vec<_> = samples.take(count).filter_map(judge).collect();
    failures.sort_by_key(String::len);
    let shortest = failures[..failures.len().min(8)].join("\n");
    assert!(
        failures.is_empty(),
        "{} of {count} in `{place}`, such as:\n{shortest}",
        failures.len()
    );
}

/// A literal of another kind gets an error of our own.
fn may_be_an_integer(_: &str, expression: &Expr) -> bool {
    match expression {
        Expr::Unary(signed) => may_be_an_integer("", &signed.expr),
        Expr::Lit(literal) => matches!(literal.lit, Lit::Int(_)),
        _ => true,
    }
}

/// Whether Rust would read it whole before a block, as after `match`.
fn may_precede_braces(text: &str, expression: &Expr) -> bool {
    let parsed = syn::parse_str(&format!("match {text} {{}}"));
    matches!(parsed, Ok(Expr::Match(parsed)) if *parsed.expr == *expression)
        && is_closed(text, expression)
}

/// Whether Rust would not take what follows for its last operand.
fn is_closed(text: &str, _: &Expr) -> bool {
    !["return", "break 'l", ".."].iter().any(|open| text.trim_end().ends_with(open))
}

/// Whether it is all of one end of the range that `form` makes of it.
fn is_an_end(form: &'static str) -> impl Fn(&str, &Expr) -> bool {
    move |text, expression| match syn::parse_str(&form.replace('$', text)) {
        // syn lets ranges chain, which Rust does not.
        Ok(Expr::Range(range)) if !text.contains("..") => {
            [range.start, range.end].into_iter().flatten().any(|end| *end == *expression)
        }
        _ => false,
    }
}

/// A test for each place. Every sample is tried there, unless an `if` says which fit.
macro_rules! places {
    ($form:literal, $keep:ident; $($test:ident: $subject:ident $place:literal $(if $fits:expr)?,)*) => {$(
        #[test]
        fn $test() {
            check(($subject, $place), $form, |_text, _tree| true $(&& $fits(_text, _tree))?, $keep);
        }
    )*};
}

places! {
    "$e", has_expression;
    priority: Derive "#[state(priority = $, update)] struct S;" if may_be_an_integer,
    speed: Derive "#[state(movement_speed_multiplier = $)] struct S;",
    field_default: Derive "struct S { #[state(default = $, range = 0..)] field: F }",
    lower_end: Derive "struct S(#[state(range = $ ..= END)] F);" if is_an_end("$ ..= END"),
    upper_end: Derive "struct S(#[state(range = ..= $, default = D)] F);" if is_an_end("..= $"),
    leaf_value: Machine "machine M { #[derive(Default)] states { A = $, B } default A; }",
    last_value: Machine "machine M { #[derive(Default)] states { A, B = $ } default A; }",
    parent_value: Machine "machine M { #[derive(Default)] states { P = $ { A } B } default A; }"
        if may_precede_braces,
    timer: Machine "machine M { states { A } default A; on tick { A after($) => finish } }",
    buffer: Machine "machine M { states { A } default A; on E buffer($) { A => wait } }",
    condition: Machine "machine M(c: C) { states { A } default A; on tick { A if $ => finish, } }",
    block: Machine "machine M { states { A } default A; on E { A => reset A { take($) } } }",
    lasts: Machine "machine M { states { A, B lasts($) final } default A; timed; }",
    cooldown: Machine "machine M { states { A, B cooldown($) } default A; }",
    during: Machine "machine M { states { A } default A; timed; on E { A during($) => {} _ => {} } }",
    every: Machine "machine M { states { A } default A; on tick { A every($) if c => {} } }",
    score: Machine "machine M { states { A, B } default A; best multi X = [A: $, B: 1]; }",
    weight: Machine "machine M { states { A, B } default A; random multi X = [A, B: $]; }",
    margin: Machine "machine M { states { A } default A; auto best multi X margin($) = [A: 1]; }",
    data: Machine "machine M { states { A, B(D) } default A; on E { _ => B($) } }",
    value_before_a_trait: Machine
        "machine M { #[derive(Default)] states { A, B = $ cooldown(1) } default A; }"
        if is_closed,
    inner_states: Machine
        "machine M { #[derive(Default)] states { A runs(x: X = $, y: Y) } default A; }",
}

places! {
    "$e", has_text;
    text_of_a_condition: Machine "machine M { states { A } default A; on tick { _ if $ => {} } }",
    text_of_a_timer: Machine "machine M { states { A } default A; on tick { _ after($) => finish } }",
}

places! {
    "$t", has_type;
    context_of_a_state: Derive "#[state(context = $, update)] struct S;",
    machine_of_a_state: Derive "#[state(machine = M<$>, on_enter(change))] struct S;",
    bound_of_a_state: Derive "struct S<T: Tr<$> = u8, const N: usize = 1>(T);",
    where_clause_of_a_state: Derive "struct S<T> where Vec<$>: Tr<T> { field: T }",
    context_of_a_machine: Machine "machine M(c: $) { states { A } default A; }",
    parameter_default: Machine "machine M<T = $, U = u8> { states { A: S<T, U> } default A; }",
    bound_of_a_machine: Machine "machine M<T: Fn() -> $>(c: C) { states { A: S<T> } default A; }",
    where_clause_of_a_machine: Machine "machine M<T> where T: Tr<$> { states { A: T } default A; }",
    leaf_type: Machine "machine M { states { A: $, B } default A; }",
    type_before_a_value: Machine "machine M { #[derive(Default)] states { A: $= V } default A; }",
    parent_type: Machine "machine M { states { P: $ { A } } default A; }",
    payload: Machine "machine M { states { A } default A; on E(a: $, b: B) buffer(1) { A => {} } }",
    type_before_a_trait: Machine "machine M { states { A, B: $ cooldown(1) } default A; }",
    data_type: Machine "machine M { states { A, B($) } default A; }",
    inner_machine: Machine "machine M(c: C) { states { A runs(x: X<$> with c.x) } default A; }",
    own_events: Machine "machine M { states { A } default A; events E<$>; on _ { _ => {} } }",
    view: Machine "machine M { states { A } default A; view v: dyn Tr<$, Item = u8>; }",
}
