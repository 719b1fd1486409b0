//! `pass`.

use crate::errors::Errors;
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Action, Machine, Trigger};

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    let hosts: Vec<_> = machine.runs().map(|(host, _)| host).collect();
    for (trigger, arm) in machine.arms() {
        let Action::Pass { word, machines } = &arm.action else { continue };
        if trigger.is_hook() {
            continue;
        }
        if matches!(trigger, Trigger::Tick | Trigger::Finish) {
            errors.at(
                *word,
                "only an event can be passed, and a host ticks its machines by \
                 itself; remove this arm",
            );
            continue;
        }
        for (name, number) in machines {
            let host = hosts[*number];
            if let Some(outside) =
                arm.reach.without(&LeafSet::of_run(host.leaves.clone())).iter().next()
            {
                let message = format!(
                    "`{name}` runs only in `{0}`, but this arm also matches `{1}`; make its \
                     pattern `{0}`, or a part of it",
                    host.name,
                    machine.leaf(outside).name,
                );
                errors.at(name.span(), message);
                break;
            }
        }
    }
}
