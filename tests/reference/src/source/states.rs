//! A state's type. Each hook only hands its arguments to the `World`.

use crate::declaration::{Declaration, ExitRule, Hooks, Priority, Signature, StateId, Update};

pub(super) fn state_type(machine: &Declaration, id: StateId) -> String {
    let state = &machine.states[id.0];
    if state.is_unit {
        return String::new();
    }
    let mut parts = Parts { id, options: vec!["context = World".into()], methods: String::new() };
    parts.add_guards(state.hooks);
    parts.add_effects(state.hooks);
    parts.add_values(state.hooks);

    let (options, methods) = (parts.options.join(", "), parts.methods);
    let mut source = format!(
        "#[derive(multistate::CharacterState, Clone, Default)]\n\
         #[state({options})]\n\
         pub(crate) struct {id:?} {{ runs: u32 }}\n\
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

struct Parts {
    id: StateId,
    options: Vec<String>,
    methods: String,
}

impl Parts {
    fn add_guards(&mut self, hooks: Hooks) {
        if let Some(signature) = hooks.can_enter {
            self.add_guard("can_enter", "CanEnter", signature);
        }
        match hooks.can_exit {
            Some(ExitRule::Guard(signature)) => self.add_guard("can_exit", "CanExit", signature),
            Some(ExitRule::Never) => self.options.push("can_exit(never)".into()),
            Some(ExitRule::HigherPriority) => self.options.push("can_exit(higher_priority)".into()),
            None => {}
        }
        if hooks.can_stay {
            self.add_guard("can_stay", "CanStay", Signature::Plain);
        }
    }

    fn add_effects(&mut self, hooks: Hooks) {
        if let Some(signature) = hooks.on_enter {
            self.add_effect("on_enter", "OnEnter", signature);
        }
        if let Some(signature) = hooks.on_exit {
            self.add_effect("on_exit", "OnExit", signature);
        }
        match hooks.update {
            Some(Update::ReturnsUnit) => self.add_effect("update", "Update", Signature::Plain),
            Some(Update::ReturnsFlow) => {
                let state = self.id.0;
                let method = format!(
                    "fn update(&mut self, world: &mut World) -> multistate::Flow {{ \
                     world.run(Hook::Update, StateId({state}), &mut self.runs, None); \
                     if world.finishes() {{ multistate::Flow::Finish }} \
                     else {{ multistate::Flow::Continue }} }}"
                );
                self.add("update".into(), &method);
            }
            None => {}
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

    fn add_guard(&mut self, name: &str, hook: &str, signature: Signature) {
        let (state, (suffix, parameter, change)) = (self.id.0, spelling(signature));
        let method = format!(
            "fn {name}(&self, world: &World{parameter}) -> bool {{ \
             world.ask(Hook::{hook}, StateId({state}), self.runs, {change}) }}"
        );
        self.add(format!("{name}{suffix}"), &method);
    }

    fn add_effect(&mut self, name: &str, hook: &str, signature: Signature) {
        let (state, (suffix, parameter, change)) = (self.id.0, spelling(signature));
        let method = format!(
            "fn {name}(&mut self, world: &mut World{parameter}) {{ \
             world.run(Hook::{hook}, StateId({state}), &mut self.runs, {change}) }}"
        );
        self.add(format!("{name}{suffix}"), &method);
    }

    fn add(&mut self, option: String, method: &str) {
        self.options.push(option);
        self.methods += &format!("    {method}\n");
    }
}

/// What follows the hook's name in the option, its last parameter, and what it tells the world.
fn spelling(signature: Signature) -> (&'static str, &'static str, &'static str) {
    match signature {
        Signature::Plain => ("", "", "None"),
        Signature::WithChange => (
            "(change)",
            ", change: multistate::Change<impl multistate::Machine>",
            "Some(change.into())",
        ),
    }
}
