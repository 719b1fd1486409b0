//! The impl of `Generated`: what generic code cannot reach, or what only some machines have.

use super::{field, join};
use crate::declaration::{Declaration, Payload};

pub(super) fn adapter(machine: &Declaration) -> String {
    let mut methods = vec![runs(machine)];
    if !machine.events.is_empty() {
        methods.push(event(machine));
    }
    if machine.keeps_time() {
        methods.push("fn time(&self) -> Option<u32> { Some(self.elapsed()) }".into());
    }
    if machine.has_buffer() {
        methods.push("fn buffering(&self) -> Option<bool> { Some(self.is_buffering()) }".into());
        methods.push("fn drop_kept_event(&mut self) { self.clear_buffer() }".into());
    }
    if machine.view {
        methods.push("fn viewed_runs(&self) -> Option<u32> { Some(self.counter().runs()) }".into());
        methods.push("fn bump_viewed(&mut self) { self.counter_mut().bump() }".into());
    }
    format!("impl Generated for Sample {{\n    {}\n}}\n", methods.join("\n    "))
}

fn runs(machine: &Declaration) -> String {
    let counters = machine.state_ids().map(|id| match machine.states[id.0].is_unit {
        true => "0".into(),
        false => format!("self.states().{}.runs", field(id)),
    });
    format!("fn runs(&self) -> Vec<u32> {{ vec![{}] }}", join(counters, ", "))
}

fn event(machine: &Declaration) -> String {
    let arms = machine.events.iter().enumerate().map(|(index, event)| {
        let payload = match event.payload {
            Payload::None => "",
            Payload::Amount => "(input.amount)",
            Payload::AmountAndLabel => "(input.amount, input.amount.to_string())",
        };
        format!("{index} => SampleEvent::E{index}{payload}, ")
    });
    let arms = join(arms, "");
    format!(
        "fn event(input: Input) -> SampleEvent {{ \
         match input.event {{ {arms}_ => unreachable!() }} }}"
    )
}
