//! The names that are not states or multis: what the user's code can see, and views.

use proc_macro2::Ident;

use crate::errors::Errors;
use crate::machine::claims::Claims;
use crate::machine::methods;
use crate::machine::model::{Arm, Machine, Trigger};
use crate::machine::naming;
use crate::syntax::words;

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    bindings_are_distinct(machine, errors);
    views_take_no_name_of_a_method(machine, errors);
}

fn bindings_are_distinct(machine: &Machine, errors: &mut Errors) {
    // Adds a name to those in scope, unless it is there already.
    fn bind<'a>(scope: &mut Vec<&'a Ident>, name: &'a Ident, errors: &mut Errors) {
        let is_same = |other: &&&Ident| {
            words::text(other) == words::text(name) && words::have_same_hygiene(other, name)
        };
        match scope.iter().find(is_same) {
            Some(first) => errors.conflict(
                first.span(),
                name.span(),
                format!("`{name}` is declared twice; rename or remove one"),
            ),
            None => scope.push(name),
        }
    }

    let context: Vec<_> = machine.header.context_binding().into_iter().collect();
    if let Some(change) = machine.observer.as_ref().and_then(|item| item.body.binding.as_ref()) {
        bind(&mut context.clone(), change, errors);
    }
    let mut in_arms = context;
    machine.time_binding().into_iter().for_each(|time| bind(&mut in_arms, time, errors));
    for (trigger, _, arms) in machine.handlers() {
        let mut scope = in_arms.clone();
        if let Trigger::Event(event) = trigger {
            let payload = event.payload.parts.iter().filter_map(|part| part.binding.as_ref());
            payload.for_each(|binding| bind(&mut scope, &binding.name, errors));
        }
        arms.iter()
            .filter_map(Arm::binding)
            .for_each(|data| bind(&mut scope.clone(), &data.name, errors));
    }
}

fn views_take_no_name_of_a_method(machine: &Machine, errors: &mut Errors) {
    let mut taken = Claims::default();
    for leaf in machine.states.iter().filter(|state| state.data.is_some()) {
        let getter = naming::data_getter(&leaf.name);
        for method in [naming::mutable(&getter), getter] {
            taken.claim(method.to_string(), &leaf.name);
        }
    }
    if machine.views.is_empty() {
        return;
    }
    let own = methods::of(machine);
    for name in machine.views.iter().map(|view| &view.name) {
        let text = words::text(name);
        if methods::CONSTANTS.contains(&text.as_str())
            || own.iter().any(|method| method.name == text)
        {
            errors
                .at(name.span(), format!("a machine has a `{name}` of its own; rename this view"));
        } else if taken.derive(name, "method", text, errors) {
            taken.derive(name, "method", naming::mutable(name).to_string(), errors);
        }
    }
}
