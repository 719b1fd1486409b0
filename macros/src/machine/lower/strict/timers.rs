//! Markers and windows that no stay can reach, where the declaration gives the times as numbers.

use proc_macro2::Span;
use quote::ToTokens;
use syn::{Expr, ExprLit, ExprRange, Lit, RangeLimits};

use crate::machine::ast::TimerKind;
use crate::machine::model::{Arm, Machine, State};
use crate::syntax::Expression;

/// The error, if the arm's timer is one of those.
pub(super) fn out_of_reach(machine: &Machine, arm: &Arm) -> Option<(Span, String)> {
    let timer = arm.timer.as_ref()?;
    let (what, (first, last)) = match timer.kind {
        TimerKind::At => ("marker", times(&timer.clause.expression)?),
        TimerKind::During => ("window", times(&timer.clause.expression)?),
        TimerKind::After | TimerKind::Every => return None,
    };
    let at = timer.clause.keyword;
    if last.is_some_and(|last| last < first) {
        return Some((
            at,
            "this window is empty, so its arm never acts; end it after its start".to_owned(),
        ));
    }
    // An empty range of durations means its start.
    let duration = |state: &State| {
        let (shortest, longest) = times(&state.traits.lasts.as_ref()?.expression)?;
        Some(longest?.max(shortest))
    };
    let timed: Vec<_> = match arm.timed_parent() {
        Some(parent) => vec![&machine.states[parent]],
        None => arm.reach.iter().map(|leaf| machine.leaf(leaf)).collect(),
    };
    let durations: Vec<_> = timed
        .into_iter()
        .map(|state| Some((duration(state)?, &state.name)))
        .collect::<Option<_>>()?;
    let (longest, name) = durations.into_iter().max_by_key(|&(duration, _)| duration)?;
    (first > longest).then(|| {
        (at, format!("this {what} comes at {first}, after `{name}` has ended at {longest}, so in steps of 1 its arm never acts; move it earlier, or lengthen `{name}`"))
    })
}

/// The first and any last value of a number, or of a range of numbers.
fn times(expression: &Expression) -> Option<(i64, Option<i64>)> {
    let number = |expression: &Expr| match expression {
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => {
            number.base10_parse::<u32>().ok().map(i64::from)
        }
        _ => None,
    };
    // The longest is `1..=9`. Anything longer is not worth parsing.
    let tokens = Some(expression.to_token_stream())
        .filter(|tokens| tokens.clone().into_iter().count() <= 5)?;
    match syn::parse2(tokens).ok()? {
        Expr::Range(ExprRange { start, limits, end, .. }) => {
            let first = start.map_or(Some(0), |start| number(&start))?;
            let excluded = i64::from(matches!(limits, RangeLimits::HalfOpen(_)));
            Some((first, end.and_then(|end| number(&end)).map(|end| end - excluded)))
        }
        single => number(&single).map(|time| (time, Some(time))),
    }
}
