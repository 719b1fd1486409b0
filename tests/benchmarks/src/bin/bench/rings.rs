//! The source of a ring of states, in which one event leads from each to the next.

use crate::package::OURS;
use crate::shell::lines;

pub struct Ring {
    pub name: &'static str,
    /// The line under `[dependencies]`.
    pub dependency: &'static str,
    pub source: fn(usize) -> String,
}

impl Ring {
    pub fn is_ours(&self) -> bool {
        self.dependency == OURS
    }

    /// The name of its dependency.
    pub fn library(&self) -> &'static str {
        self.dependency.split(' ').next().unwrap_or_default()
    }
}

pub const RINGS: [Ring; 6] = [
    Ring { name: "multistate", dependency: OURS, source: plain },
    Ring { name: "multistate, a derive for each state", dependency: OURS, source: derived },
    Ring { name: "multistate, all in a multi", dependency: OURS, source: in_a_multi },
    Ring { name: "statig", dependency: "statig = '=0.4.1'", source: statig },
    Ring { name: "smlang", dependency: "smlang = '=0.8.0'", source: smlang },
    Ring { name: "rust-fsm", dependency: "rust-fsm = '=0.8.0'", source: rust_fsm },
];

fn each(count: usize, line: impl Fn(usize, usize) -> String) -> String {
    lines(count, |state| line(state, (state + 1) % count))
}

/// Drives the machine by a number that the optimiser cannot know.
fn main(start: &str, step: &str, read: &str) -> String {
    format!(
        "fn main() {{ let mut ring = {start}; for _ in std::env::args() {{ let _ = {step}; }} \
         std::hint::black_box({read}); }}\n"
    )
}

fn ours(count: usize, types: &str, states: &str, multi: &str) -> String {
    let arms = each(count, |from, to| format!("S{from} => S{to},"));
    let main =
        main("Ring::new(RingStates::default())", "ring.handle(RingEvent::Next)", "ring.current()");
    format!(
        "{types} multistate::state_machine! {{ machine Ring {{ #[derive(Default)] states {{ {states} }} \
         {multi} default S0; on Next {{ {arms} }} }} }}\n{main}"
    )
}

/// States with no hooks, as the peers' are.
fn plain(count: usize) -> String {
    ours(count, "", &each(count, |state, _| format!("S{state}: (),")), "")
}

fn derived(count: usize) -> String {
    let types = each(count, |state, _| {
        format!("#[derive(multistate::CharacterState, Default)] struct S{state};")
    });
    ours(count, &types, &each(count, |state, _| format!("S{state},")), "")
}

fn in_a_multi(count: usize) -> String {
    let guarded =
        "#[derive(multistate::CharacterState, Default)] #[state(can_enter)] struct Guarded(bool);
        impl Guarded { fn can_enter(&self) -> bool { !std::hint::black_box(self.0) } }";
    let multi = format!(
        "multi Any = [{}]; on Pick {{ _ => Any }}",
        each(count, |state, _| format!("S{state},"))
    );
    let source =
        ours(count, guarded, &each(count, |state, _| format!("S{state}: Guarded,")), &multi);
    source.replace("let _ = ", "ring.handle(RingEvent::Pick); let _ = ")
}

fn statig(count: usize) -> String {
    let states = each(count, |from, to| {
        format!(
            "#[state] fn s{from}(event: &Next) -> Outcome<State> {{ let Next = event; Transition(State::s{to}()) }}"
        )
    });
    let main = main("Ring.state_machine()", "ring.handle(&Next)", "ring.state()");
    format!(
        "use statig::prelude::*; pub struct Ring; pub struct Next;\n\
         #[state_machine(initial = \"State::s0()\")] impl Ring {{ {states} }}\n{main}"
    )
}

fn smlang(count: usize) -> String {
    let transitions = each(count, |from, to| format!("S{from} + Next = S{to},"));
    let main =
        main("StateMachine::new(Context)", "ring.process_event(Events::Next)", "ring.state()");
    format!(
        "smlang::statemachine! {{ transitions: {{ *{transitions} }} }}\n\
         pub struct Context; impl StateMachineContext for Context {{}}\n{main}"
    )
}

fn rust_fsm(count: usize) -> String {
    let transitions = each(count, |from, to| format!("S{from}(Next) => S{to},"));
    let main =
        main("ring::StateMachine::new()", "ring.consume(&ring::Input::Next)", "ring.state()");
    format!("rust_fsm::state_machine! {{ ring(S0) {transitions} }}\n{main}")
}
