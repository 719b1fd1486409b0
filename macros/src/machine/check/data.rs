//! Leaves with data.

use std::collections::HashSet;

use crate::errors::Errors;
use crate::machine::ast::Alternative;
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Arm, Machine, Mention, Named};

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    only_a_leaf_holds_data(machine, errors);
    only_an_arm_enters_it(machine, errors);
    no_resume_leads_to_it(machine, errors);
    machine.arms().for_each(|(_, arm)| pattern_binds_alike(machine, arm, errors));
}

fn holds_data(machine: &Machine, named: Named) -> bool {
    matches!(named, Named::Leaf(leaf) if machine.leaf(leaf).data.is_some())
}

fn only_a_leaf_holds_data(machine: &Machine, errors: &mut Errors) {
    for (_, parent) in machine.parents() {
        if let Some(data) = &parent.data {
            let (name, text) = (&parent.name, &data.text);
            let message = format!(
                "only a leaf holds data; make `{name}`'s children a machine, and write \
                 `{name}({text}): () runs(inner: Inner with {name})`"
            );
            errors.over(&data.ty, message);
        }
    }
}

fn only_an_arm_enters_it(machine: &Machine, errors: &mut Errors) {
    let members = machine.multis.iter().flat_map(|multi| {
        multi.members.iter().map(|member| {
            (&member.target, if multi.parent.is_some() { "a default" } else { "a member" })
        })
    });
    let default = [(&machine.default.body, "the default")];
    let initial = machine.initial.iter().map(|item| (&item.body, "the initial target"));
    let requests = machine
        .strict
        .iter()
        .flat_map(|item| &item.body)
        .map(|(_, target)| (target, "asked for by code"));
    for (Mention { word, named }, role) in members.chain(default).chain(initial).chain(requests) {
        if holds_data(machine, *named) {
            let message = format!(
                "`{word}` holds data, which only an arm can give it, so it cannot be {role}; name another \
                 leaf here, and enter this one with `=> {word}(value)`"
            );
            errors.at(word.span(), message);
        }
    }
}

fn no_resume_leads_to_it(machine: &Machine, errors: &mut Errors) {
    let with_data =
        LeafSet::of((0..machine.leaves.len()).filter(|&leaf| machine.leaf(leaf).data.is_some()));
    let mut seen = HashSet::new();
    for (parent, Mention { word, .. }) in
        machine.resumes().filter(|&(parent, _)| seen.insert(parent))
    {
        if let Some(leaf) = with_data.within(&machine.states[parent].leaves).iter().next() {
            let message = format!(
                "`{word}` cannot be resumed, since the data of `{0}` is gone once it is left; move `{0}` out \
                 of it, or name a leaf",
                machine.leaf(leaf).name,
            );
            errors.at(word.span(), message);
        }
    }
}

fn pattern_binds_alike(machine: &Machine, arm: &Arm, errors: &mut Errors) {
    let bound =
        |alternative: &Alternative| Some(alternative.data.as_ref()?.as_ref()?.name.to_string());
    let first_bound = arm.names.iter().find_map(|(alternative, _)| bound(alternative));
    let misfit =
        arm.names.iter().find(|(each, named)| each.data.is_some() && !holds_data(machine, *named));
    if let Some((Alternative { name, .. }, _)) = misfit {
        let message = format!(
            "`{name}` holds no data; remove the parentheses, or declare the leaf as `{name}(Type)`"
        );
        errors.at(name.span(), message);
    } else if let Some(binding) = &first_bound
        && let Some((Alternative { name, .. }, _)) =
            arm.names.iter().find(|(each, _)| bound(each) != first_bound)
    {
        let message = format!(
            "each alternative must bind `{binding}`; write `{name}({binding})`, or give `{name}` \
             an arm of its own"
        );
        errors.at(name.span(), message);
    }
}
