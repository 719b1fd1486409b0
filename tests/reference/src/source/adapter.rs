//! The impls of `Inspected`, `Driven` and `Explored`: what generic code cannot reach, or what
//! only some machines have.

use super::{events, field, join};
use crate::declaration::{Declaration, Kind, StateId};

pub(super) fn adapter(machine: &Declaration) -> String {
    let mut source = format!(
        "impl Inspected for Sample {{\n    fn complete(&self, status: &mut Status) {{\n        {}\n    }}\n}}\n",
        status_fields(machine).join("\n        ")
    );
    if machine.number == 0 {
        source += &format!(
            "impl Driven for Sample {{\n    \
                 fn perform_own(&mut self, step: &Step, {}: &mut World) -> Reply {{\n        \
                     match *step {{\n            {}\n            _ => unreachable!(),\n        }}\n        \
                     Reply::Nothing\n    \
                 }}\n\
             }}\n",
            if machine.inputs().is_empty() { "_" } else { "world" },
            steps(machine).join("\n            ")
        );
    }
    source
}

pub(super) fn explored(machine: &Declaration) -> String {
    let event = events::from_input(machine);
    format!(
        "impl Explored for Sample {{\n    fn event(input: Input) -> Self::Event {{ {event} }}\n}}\n"
    )
}

fn status_fields(machine: &Declaration) -> Vec<String> {
    let list = |states: Vec<StateId>, item: &dyn Fn(StateId) -> String| {
        format!("vec![{}]", join(states.into_iter().map(item), ", "))
    };
    let runs = list(machine.state_ids().collect(), &|id| match machine.states[id.0].is_unit {
        true => "0".into(),
        false => format!("self.states().{}.runs", field(id)),
    });
    let cooldowns = list(machine.cooling_states(), &|id| format!("self.cooldowns().{}", field(id)));
    let data = list(machine.data_leaves(), &|id| {
        format!("self.{}_data().map(|parcel| parcel.amount)", field(id))
    });
    let inner = machine.inner_ids().map(|id| format!("self.states().{id:?}.status()"));
    let inner = format!("vec![{}]", join(inner, ", "));

    let fields = [
        (true, "runs", &*runs),
        (true, "cooldowns", &cooldowns),
        (true, "data", &data),
        (true, "inner", &inner),
        (machine.keeps_time(), "elapsed", "Some(self.elapsed())"),
        (machine.has_buffer(), "is_buffering", "Some(self.is_buffering())"),
        (machine.view, "viewed_runs", "Some(self.counter().runs())"),
        (machine.has_done(), "is_done", "self.is_done()"),
        (
            machine.has_multi(Kind::Sequence),
            "following",
            "self.following().map(translate::target::<Self>)",
        ),
    ];
    let declared = fields.into_iter().filter(|&(is_declared, ..)| is_declared);
    declared.map(|(_, name, value)| format!("status.{name} = {value};")).collect()
}

/// An arm for each step that is not the same for every machine.
fn steps(machine: &Declaration) -> Vec<String> {
    let mut arms = vec!["Step::ReplaceWithClone => reload_clone(self),".into()];
    if !machine.inputs().is_empty() {
        arms.push(format!(
            "Step::Handle(input) => return Reply::Outcome(self.handle({}, world).into()),",
            events::from_input(machine),
        ));
    }
    arms.extend(machine.has_buffer().then(|| "Step::ClearBuffer => self.clear_buffer(),".into()));
    arms.extend(machine.view.then(|| "Step::BumpThroughView => self.counter_mut().bump(),".into()));
    arms.extend(machine.has_seed().then(|| "Step::Seed(seed) => self.seed(seed),".into()));
    arms.extend(
        machine
            .has_result
            .then(|| "Step::TakeResult(None) => return taken(self.take_result()),".into()),
    );
    let with_results = machine.inner_ids().filter(|id| machine.inner[id.0].machine.has_result);
    arms.extend(with_results.map(|id| {
        format!(
            "Step::TakeResult(Some(InnerId({}))) => \
             return taken(self.states_mut().{id:?}.take_result()),",
            id.0
        )
    }));
    arms.extend(machine.format.map(|format| {
        format!("Step::SaveAndLoad => reload_{}(self),", format!("{format:?}").to_lowercase())
    }));
    arms.extend(machine.cooling_states().into_iter().map(|id| {
        let (state, field) = (id.0, field(id));
        format!("Step::SetCooldown(StateId({state}), time) => self.cooldowns_mut().{field} = time,")
    }));
    arms.extend(machine.data_leaves().into_iter().map(|id| {
        format!(
            "Step::BumpData(StateId({})) => \
             if let Some(parcel) = self.{}_data_mut() {{ parcel.amount += 1 }},",
            id.0,
            field(id)
        )
    }));
    arms
}
