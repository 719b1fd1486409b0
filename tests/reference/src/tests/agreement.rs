//! The differential test itself.

use std::collections::VecDeque;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::compiled::machines::MACHINES;
use crate::declaration::Declaration;
use crate::interpreter::Interpreter;
use crate::record::{Call, Reply, Status};
use crate::script::{Script, Step, Subject};
use crate::source::Purpose;
use crate::world::World;
use crate::{generator, log, source};

#[test]
fn machines_agree_with_the_interpreter() {
    assert!(!MACHINES.is_empty(), "MULTISTATE_PURPOSE is set, so the machines are not for this");
    let mut totals = Totals::default();
    let mut failed = Vec::new();
    for &(seed, make) in MACHINES {
        let declaration = generator::generate(seed);
        if let Err(disagreement) = compare(&declaration, &mut *make(), &mut totals) {
            if failed.is_empty() {
                println!("{}", source::module(&declaration, Purpose::Agreement));
            }
            println!("{disagreement}");
            failed.push(seed);
        }
    }
    assert!(failed.is_empty(), "the machines of the seeds {failed:?} disagree");
    println!("{} machines, {} steps, {} calls", MACHINES.len(), totals.steps, totals.calls);
}

#[derive(Default)]
struct Totals {
    steps: usize,
    calls: usize,
}

fn compare(
    declaration: &Declaration,
    machine: &mut dyn Subject,
    totals: &mut Totals,
) -> Result<(), String> {
    let mut interpreter = Interpreter::at(declaration, declaration.default);
    let (mut machine_world, mut interpreter_world) = (World::new(0), World::new(0));
    let mut script = Script::new(declaration);
    let seed = declaration.seed;

    let mut last_steps = VecDeque::new();
    for number in 0..script.length() {
        let before = interpreter.status();
        let step = script.step(&before);
        let expected = observe(&mut interpreter, &step, number, &mut interpreter_world);
        let actual = observe(machine, &step, number, &mut machine_world);
        match (&expected, &actual) {
            (Some(expected), Some(actual)) if expected == actual => {
                totals.steps += 1;
                totals.calls += actual.calls.len();
                last_steps.truncate(3);
                last_steps.push_front((step, format!("{:?}", actual.reply)));
            }
            _ => {
                return Err(format!(
                    "Seed {seed}, step {number}: {step:?}\n  before {before:?}\n\
                     \x20 after these, the latest first: {last_steps:?}\n\n\
                     Interpreter:\n{}\nMachine:\n{}",
                    describe(expected),
                    describe(actual),
                ));
            }
        }
    }
    Ok(())
}

#[derive(PartialEq)]
struct Observation {
    calls: Vec<Call>,
    reply: Reply,
    status: Status,
}

/// `None` if the subject panics, so that this too is reported with its seed and step.
fn observe(
    subject: &mut dyn Subject,
    step: &Step,
    number: u64,
    world: &mut World,
) -> Option<Observation> {
    log::begin_step(number);
    let perform = || {
        let reply = subject.perform(step, world);
        Observation { calls: with_drops_last(log::take(), step), reply, status: subject.status() }
    };
    catch_unwind(AssertUnwindSafe(perform)).ok()
}

/// Sorts the drops whose place the rules leave open: those of results, and in a start those of
/// data, which may be that of machines at any depth.
fn with_drops_last(mut calls: Vec<Call>, step: &Step) -> Vec<Call> {
    calls.sort_by_key(|call| match *call {
        Call::DataDropped { amount } if matches!(step, Step::Start) => Some((0, amount)),
        Call::ResultDropped { amount } => Some((1, amount)),
        _ => None,
    });
    calls
}

fn describe(observation: Option<Observation>) -> String {
    observation.map_or("  panicked\n".into(), |observation| observation.to_string())
}

impl fmt::Display for Observation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for call in &self.calls {
            writeln!(f, "  call   {call:?}")?;
        }
        writeln!(f, "  reply  {:?}\n  after  {:?}", self.reply, self.status)
    }
}
