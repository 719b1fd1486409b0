//! A state's type. Each hook only hands its arguments to the `World`.

use super::{Purpose, derives, world};
use crate::declaration::{Declaration, ExitRule, Hooks, Priority, Signature, StateId, Update};

pub(super) fn state_type(machine: &Declaration, id: StateId, purpose: Purpose) -> String {
    let state = &machine.states[id.0];
    if state.is_unit {
        return String::new();
    }
    let options = Vec::from_iter(machine.has_context.then(|| "context = World".into()));
    let mut parts = Parts { machine, id, options, methods: String::new() };
    parts.add_guards(state.hooks);
    parts.add_effects(state.hooks);
    parts.add_values(state.hooks);

    let (options, methods) = (parts.options.join(", "), parts.methods);
    let derives = derives(machine, purpose);
    let transparent = if derives.contains("serde") { " #[serde(transparent)]" } else { "" };
    let mut source = format!(
        "#[derive(multistate::CharacterState, Default, {derives})]{transparent}\n\
         #[state({options})]\n\
         pub(crate) struct {id:?} {{ pub(crate) runs: u32 }}\n\
         impl {id:?} {{\n{methods}}}\n"
    );
    if machine.view && !state.is_parent {
        source += &format!(
            "impl Counter for {id:?} {{\n    \
                 fn runs(&self) -> u32 {{ self.runs }}\n    \
                 fn bump(&mut self) {{ self.runs += 1 }}\n\
             }}\n"
        );
    }
    source + "\n"
}

struct Parts<'a> {
    machine: &'a Declaration,
    id: StateId,
    options: Vec<String>,
    methods: String,
}

impl Parts<'_> {
    fn add_guards(&mut self, hooks: Hooks) {
        if let Some(signature) = hooks.can_enter {
            self.add_guard("can_enter", "CanEnter", signature, hooks.once);
        }
        match hooks.can_exit {
            Some(ExitRule::Guard(signature)) => {
                self.add_guard("can_exit", "CanExit", signature, false)
            }
            Some(ExitRule::Never) => self.options.push("can_exit(never)".into()),
            Some(ExitRule::HigherPriority) => self.options.push("can_exit(higher_priority)".into()),
            None => {}
        }
        if let Some(signature) = hooks.can_stay {
            self.add_guard("can_stay", "CanStay", signature, false);
        }
    }

    fn add_effects(&mut self, hooks: Hooks) {
        if let Some(signature) = hooks.on_enter {
            self.add_effect("on_enter", "OnEnter", signature, Update::ReturnsUnit);
        }
        if let Some(signature) = hooks.on_exit {
            self.add_effect("on_exit", "OnExit", signature, Update::ReturnsUnit);
        }
        if let Some((returns, signature)) = hooks.update {
            self.add_effect("update", "Update", signature, returns);
        }
        if hooks.on_validate {
            self.add("on_validate".into(), "fn on_validate(&mut self) { self.runs += 1 }");
        }
    }

    fn add_values(&mut self, hooks: Hooks) {
        self.options.extend(hooks.priority.map(|priority| match priority {
            Priority::Constant(value) => format!("priority = {value}"),
            Priority::FromRuns => "priority = (self.runs % 4) as i32 - 1".into(),
        }));
        if hooks.speed {
            self.options.push("movement_speed_multiplier = self.runs as f32".into());
        }
    }

    fn add_guard(&mut self, name: &str, hook: &str, signature: Signature, once: bool) {
        let (world, site) = (world(self.machine), self.site());
        let (parameters, given) = (self.parameters("&", signature), given(signature));
        let method = format!(
            "fn {name}(&self{parameters}) -> bool {{ \
             {world}.ask(Hook::{hook}, {site}, self.runs, {given}) }}"
        );
        self.add(option(name, signature, once), &method);
    }

    fn add_effect(&mut self, name: &str, hook: &str, signature: Signature, returns: Update) {
        let (world, site) = (world(self.machine), self.site());
        let (parameters, given) = (self.parameters("&mut ", signature), given(signature));
        let (result, tail) = match returns {
            Update::ReturnsUnit => ("", String::new()),
            Update::ReturnsFlow => (" -> multistate::Flow", format!("; flow({world}.finishes())")),
        };
        let method = format!(
            "fn {name}(&mut self{parameters}){result} {{ \
             {world}.run(Hook::{hook}, {site}, &mut self.runs, {given}){tail} }}"
        );
        self.add(option(name, signature, false), &method);
    }

    fn add(&mut self, option: String, method: &str) {
        self.options.push(option);
        self.methods += &format!("    {method}\n");
    }

    fn site(&self) -> String {
        format!("Site {{ machine: {}, state: {} }}", self.machine.number, self.id.0)
    }

    /// Those after `self`.
    fn parameters(&self, reference: &str, signature: Signature) -> String {
        let mut parameters = String::new();
        if self.machine.has_context {
            parameters += &format!(", world: {reference}World");
        }
        if signature.takes_change() {
            parameters += ", change: multistate::Change<impl multistate::Machine>";
        }
        if signature.takes_time() {
            parameters += ", time: multistate::Timing";
        }
        parameters
    }
}

/// How `#[state(..)]` lists the hook.
fn option(name: &str, signature: Signature, once: bool) -> String {
    let words =
        [(once, "once"), (signature.takes_change(), "change"), (signature.takes_time(), "time")];
    let words: Vec<_> =
        words.iter().filter(|(is_listed, _)| *is_listed).map(|(_, word)| *word).collect();
    if words.is_empty() { name.into() } else { format!("{name}({})", words.join(", ")) }
}

/// What the hook tells the world that it was given.
fn given(signature: Signature) -> String {
    let change = if signature.takes_change() { "Some(change.into())" } else { "None" };
    let time = if signature.takes_time() { "Some(time.into())" } else { "None" };
    format!("{change}, {time}")
}
