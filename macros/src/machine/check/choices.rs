//! Best multis, random multis and sequences.

use crate::errors::Errors;
use crate::machine::ast::MultiKind;
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Machine, Member, Multi, Named, State};

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    for multi in &machine.multis {
        figures_suit_the_kind(multi, errors);
        margin_is_for_a_best_multi(multi, errors);
        if multi.kind == MultiKind::Sequence {
            multi.members.iter().for_each(|step| step_ends_with_its_leaf(machine, step, errors));
        }
    }
    targets_that_must_succeed_can(machine, errors);
    machine.parents().for_each(|(_, parent)| default_lies_inside(machine, parent, errors));
}

fn default_lies_inside(machine: &Machine, parent: &State, errors: &mut Errors) {
    let Some(default) = machine.default_of(parent) else { return };
    if let Some(outside) = machine
        .leaves_of(default.named)
        .without(&LeafSet::of_run(parent.leaves.clone()))
        .iter()
        .next()
    {
        let message = format!(
            "the default of `{0}` must lie inside it, but `{1}` does not; name a state of `{0}`, or move `{1}` into it",
            parent.name,
            machine.leaf(outside).name,
        );
        errors.at(default.word.span(), message);
    }
}

fn figures_suit_the_kind(multi: &Multi, errors: &mut Errors) {
    let name = &multi.name;
    match (multi.kind, multi.members.iter().find_map(|member| member.figure.as_ref())) {
        (MultiKind::Ordered, Some(figure)) => errors.over(
            figure,
            format!(
                "`{name}` chooses in the written order, so it takes no figures; write `best \
                 multi` for scores, or `random multi` for weights"
            ),
        ),
        (MultiKind::Sequence, Some(figure)) => errors.over(
            figure,
            format!(
                "`{name}` goes through every step, so it takes no figures; remove them, and \
                 give a step its time with `lasts`"
            ),
        ),
        (MultiKind::Best, _) => {
            for Member { target, .. } in
                multi.members.iter().filter(|member| member.figure.is_none())
            {
                let word = &target.word;
                errors.at(
                    word.span(),
                    format!(
                        "each member of a best multi needs a score; write \
                         `{word}: 0.5`, say"
                    ),
                );
            }
        }
        _ => {}
    }
}

fn margin_is_for_a_best_multi(multi: &Multi, errors: &mut Errors) {
    if let Some(margin) = &multi.margin
        && multi.kind != MultiKind::Best
    {
        errors.at(
            margin.keyword,
            "a margin is added to a score, so only a `best multi` has one; remove it",
        );
    }
}

fn step_ends_with_its_leaf(machine: &Machine, Member { target, .. }: &Member, errors: &mut Errors) {
    if let Named::Multi(step) = target.named
        && let Some(culprit) = machine.multis[step].first_auto_or_sequence
    {
        let (word, Multi { name, is_auto, .. }) = (&target.word, &machine.multis[culprit]);
        let (what, mend) = if *is_auto {
            ("an auto multi", "use a plain multi")
        } else {
            ("a sequence", "list its steps here")
        };
        let fact = if culprit == step {
            format!("`{word}` is {what}")
        } else {
            format!("`{word}` holds `{name}`, {what}")
        };
        errors.at(word.span(), format!("a step is one choice of one leaf, but {fact}; {mend}"));
    }
}

/// What the declaration alone shows. The compiler finds the states that have a `can_enter`.
fn targets_that_must_succeed_can(machine: &Machine, errors: &mut Errors) {
    for (role, target, multi) in machine.certain_choices() {
        let (name, role) = (&machine.multis[multi].name, role.noun());
        let message = match machine.last_resort(target) {
            Err(ranked) => {
                let Multi { name: ranked, kind, .. } = &machine.multis[ranked];
                let culprit = if name == ranked {
                    format!("a {}", kind.noun())
                } else {
                    format!("the {} `{ranked}`", kind.noun())
                };
                format!(
                    "`{name}` is {role}, so it must end in a catch-all, but {culprit} may have no member left; \
                     put a catch-all after it, as in `multi Act = [{ranked}, Wait];`"
                )
            }
            Ok((leaf, _)) => {
                let Some(cooling) =
                    machine.chain(leaf).find(|state| state.traits.cooldown.is_some())
                else {
                    continue;
                };
                format!(
                    "`{name}` is {role}, so it must end in a catch-all, but `{}` has a cooldown; end it with a \
                     state that has none",
                    cooling.name,
                )
            }
        };
        errors.at(target.word.span(), message);
    }
}
