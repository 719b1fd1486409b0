//! The names of views.

use crate::errors::Errors;
use crate::machine::claims::Claims;
use crate::machine::methods;
use crate::machine::model::Machine;
use crate::machine::naming;
use crate::syntax::words;

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    views_take_no_name_of_a_method(machine, errors);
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
