//! Builds steps and tests, and leaves out whatever the declaration has already settled.

use super::steps::{Answer, Case, Step, Steps, Subject, Test};
use crate::machine::model::{Machine, State};

/// A list of steps, each of which may be one, several or none.
macro_rules! steps {
    ($($part:expr),* $(,)?) => {{
        let mut steps = Vec::new();
        $($crate::machine::lower::logic::Part::add_to($part, &mut steps);)*
        steps
    }};
}

pub(super) use steps;

pub(super) trait Part<'a> {
    fn add_to(self, steps: &mut Steps<'a>);
}

impl<'a> Part<'a> for Step<'a> {
    fn add_to(self, steps: &mut Steps<'a>) {
        if !always_return(steps) {
            steps.push(self);
        }
    }
}

impl<'a, P: Part<'a>> Part<'a> for Option<P> {
    fn add_to(self, steps: &mut Steps<'a>) {
        if let Some(part) = self {
            part.add_to(steps);
        }
    }
}

impl<'a> Part<'a> for Steps<'a> {
    fn add_to(self, steps: &mut Steps<'a>) {
        self.into_iter().for_each(|step| step.add_to(steps));
    }
}

/// Nothing may follow such steps, or the compiler would warn the user of unreachable code.
pub(super) fn always_return(steps: &[Step]) -> bool {
    match steps.last() {
        Some(Step::Return(_) | Step::Refuse { returns: true, .. }) => true,
        Some(Step::If(_, then, otherwise)) => always_return(then) && always_return(otherwise),
        Some(Step::Arms(arms)) => {
            arms.last().is_some_and(|(last, _)| last.always_matches())
                && arms.iter().all(|(_, steps)| always_return(steps))
        }
        _ => false,
    }
}

pub(super) fn when<'a>(test: Test<'a>, then: impl Part<'a>) -> Steps<'a> {
    either(test, then, Vec::new())
}

/// With nothing to do either way, the test is not made.
pub(super) fn either<'a>(
    test: Test<'a>,
    then: impl Part<'a>,
    otherwise: impl Part<'a>,
) -> Steps<'a> {
    let (then, otherwise) = (steps![then], steps![otherwise]);
    match test {
        Test::Always(true) => then,
        Test::Always(false) => otherwise,
        _ if then.is_empty() && otherwise.is_empty() => then,
        test if then.is_empty() => vec![Step::If(not(test), otherwise, then)],
        test => vec![Step::If(test, then, otherwise)],
    }
}

pub(super) fn answer(holds: bool) -> Step<'static> {
    Step::Return(Answer::Whether(Test::Always(holds)))
}

pub(super) fn not(test: Test) -> Test {
    match test {
        Test::Always(holds) => Test::Always(!holds),
        Test::Not(inner) => *inner,
        test => Test::Not(Box::new(test)),
    }
}

pub(super) fn all<'a>(tests: impl IntoIterator<Item = Test<'a>>) -> Test<'a> {
    joined(tests, true, Test::All)
}

pub(super) fn any<'a>(tests: impl IntoIterator<Item = Test<'a>>) -> Test<'a> {
    joined(tests, false, Test::Any)
}

/// A test that is settled by a later part still makes the earlier ones, since they may be guards.
fn joined<'a>(
    tests: impl IntoIterator<Item = Test<'a>>,
    neutral: bool,
    join: fn(Vec<Test<'a>>) -> Test<'a>,
) -> Test<'a> {
    let mut parts = Vec::new();
    for test in tests {
        match test {
            Test::Always(holds) if holds == neutral => {}
            Test::Always(_) if !parts.iter().any(asks) => return test,
            Test::All(inner) if neutral => parts.extend(inner),
            Test::Any(inner) if !neutral => parts.extend(inner),
            test => parts.push(test),
        }
    }
    if parts.len() > 1 { join(parts) } else { parts.pop().unwrap_or(Test::Always(neutral)) }
}

/// Whether making the test may run the user's code, or tell a listener something.
fn asks(test: &Test) -> bool {
    match test {
        Test::All(parts) | Test::Any(parts) => parts.iter().any(asks),
        Test::Not(inner) => asks(inner),
        _ => matches!(
            test,
            Test::ByLeaf(..)
                | Test::Holds(_)
                | Test::Lasted(_)
                | Test::Ask(..)
                | Test::HasCooled(..)
                | Test::ExitGuardsSay(_)
                | Test::Refuses(_)
                | Test::Allows(_)
                | Test::InnerIsDue(_)
                | Test::UpdateFinishes(_)
                | Test::MayStop(_)
        ),
    }
}

/// The test, if the declaration makes it possible.
pub(super) fn provided<'a>(is_possible: bool, test: impl FnOnce() -> Test<'a>) -> Test<'a> {
    if is_possible { test() } else { Test::Always(false) }
}

/// Steps or a test that can differ from leaf to leaf.
pub(super) trait Body: Sized {
    fn nothing() -> Self;
    fn is_nothing(&self) -> bool;
    fn by_leaf(subject: Subject, cases: Vec<Case<Self>>) -> Self;
}

impl Body for Steps<'_> {
    fn nothing() -> Self {
        Vec::new()
    }

    fn is_nothing(&self) -> bool {
        self.is_empty()
    }

    fn by_leaf(subject: Subject, cases: Vec<Case<Self>>) -> Self {
        vec![Step::ByLeaf(subject, cases)]
    }
}

impl Body for Test<'_> {
    fn nothing() -> Self {
        Self::Always(true)
    }

    fn is_nothing(&self) -> bool {
        matches!(self, Self::Always(true))
    }

    fn by_leaf(subject: Subject, cases: Vec<Case<Self>>) -> Self {
        Self::ByLeaf(subject, cases)
    }
}

/// A `match` that is nested as the states are, so that each state's code stands once.
///
/// `around` puts a state's own part before or after that of the states inside it.
pub(super) fn by_state<'a, T: Body>(
    machine: &'a Machine,
    subject: Subject,
    around: impl Fn(&'a State, T) -> T,
) -> T {
    level(&machine.states, subject, &around)
}

fn level<'a, T: Body>(
    states: &'a [State],
    subject: Subject,
    around: &impl Fn(&'a State, T) -> T,
) -> T {
    let Some(first) = states.first() else { return T::nothing() };
    let families = states.chunk_by(|_, next| next.depth > first.depth);
    let mut cases: Vec<_> = families
        .map(|family| Case {
            leaves: family[0].leaves.clone(),
            body: around(&family[0], level(&family[1..], subject, around)),
        })
        .collect();
    if cases.len() == 1 {
        return cases.remove(0).body;
    }
    cases.retain(|case| !case.body.is_nothing());
    if cases.is_empty() { T::nothing() } else { T::by_leaf(subject, cases) }
}
