//! The checker says what brute force says, whether it goes tick by tick or skips time.

use std::sync::Mutex;

use fastrand::Rng;

use crate::brute::Verdict;
use crate::case::Case;
use crate::running::{Failures, each_tree};
use crate::subject::{Answer, Mode, Solved};
use crate::trees::{IS_QUICK, SUBJECTS};
use crate::{MOST_SITUATIONS, drawing};

/// Unoptimised, the checker takes a fifth of a second over even the smallest case.
const CASES_PER_TREE: usize = if IS_QUICK { 4 } else { 30 };

#[derive(Debug, Default)]
struct Figures {
    cases: usize,
    stuck: usize,
    stuck_in_an_inner_machine: usize,
    with_a_rule: usize,
    broken: usize,
    situations: usize,
}

impl Figures {
    fn count(&mut self, case: &Case, verdict: &Verdict) {
        self.cases += 1;
        self.stuck += usize::from(verdict.stuck_depth.is_some());
        self.stuck_in_an_inner_machine +=
            usize::from(verdict.stuck_machines.iter().any(|&stuck| stuck > Some(0)));
        self.with_a_rule += usize::from(case.rule.is_some());
        self.broken += usize::from(verdict.broken_depth.is_some());
        self.situations += verdict.stuck_machines.len();
    }
}

#[test]
fn on_every_case() {
    let (figures, failures) = (Mutex::new(Figures::default()), Failures::default());
    each_tree(|subject| {
        let blueprint = subject.blueprint();
        let mut dice = Rng::with_seed(blueprint.seed);
        let solved = std::iter::repeat_with(|| drawing::case(blueprint, &mut dice))
            .filter_map(|case| Some((subject.solve(&case, MOST_SITUATIONS)?, case)));
        for (number, (solved, case)) in solved.take(CASES_PER_TREE).enumerate() {
            figures.lock().unwrap().count(&case, solved.verdict());
            let tries_parallel = number as u64 % 8 == blueprint.seed % 8;
            for mode in [Mode::EXACT, Mode::SKIPPING] {
                let answer = solved.check(mode);
                let fault = disagreement(solved.verdict(), &answer, mode).or_else(|| {
                    tries_parallel.then(|| parallel_disagreement(&*solved, &answer, mode))?
                });
                if let Some(fault) = fault {
                    failures.add(
                        &case,
                        &answer.report,
                        format!("case {number}, {mode:?}: {fault}"),
                    );
                }
            }
        }
    });
    let figures = figures.into_inner().unwrap();
    let machines: usize = SUBJECTS.iter().map(|subject| subject.blueprint().machines.len()).sum();
    println!("{machines} machines in {} trees: {figures:?}", SUBJECTS.len());
    failures.assert_none();

    // One tree may well be lopsided.
    if SUBJECTS.len() >= 8 {
        let is_common = |part, whole| (whole / 5..=whole * 4 / 5).contains(&part);
        assert!(is_common(figures.stuck, figures.cases), "{figures:?}");
        assert!(is_common(figures.broken, figures.with_a_rule), "{figures:?}");
    }
}

fn disagreement(verdict: &Verdict, answer: &Answer, mode: Mode) -> Option<String> {
    if !answer.is_complete {
        return Some("the checker is not sure".into());
    }
    let traces = [
        ("stuck", verdict.stuck_depth, answer.stuck_length),
        ("broken", verdict.broken_depth, answer.broken_length),
    ];
    for (kind, shortest, length) in traces {
        if shortest.is_some() != length.is_some() || !mode.skips_time && shortest != length {
            return Some(format!(
                "the {kind} trace has {length:?} moves, and brute force's {shortest:?}"
            ));
        }
    }
    if answer.stuck_length.is_some()
        && answer.stuck_end.and_then(|end| verdict.stuck_machines[end]).is_none()
    {
        return Some(format!(
            "the stuck trace ends in situation {:?}, which is not stuck",
            answer.stuck_end
        ));
    }
    (!mode.skips_time && answer.unreached != verdict.unreached).then(|| {
        format!("{:?} are unreached, and by brute force {:?}", answer.unreached, verdict.unreached)
    })
}

fn parallel_disagreement(solved: &dyn Solved, answer: &Answer, mode: Mode) -> Option<String> {
    let report = solved.check(Mode { is_parallel: true, ..mode }).report;
    (report != answer.report).then(|| format!("`par_run` reports otherwise:\n{report}"))
}
