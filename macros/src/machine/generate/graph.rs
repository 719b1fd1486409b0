//! The declaration as constant data.

use proc_macro2::TokenStream;
use quote::ToTokens;

use super::layout::{multi_kind, restart};
use super::paths::inner_machine;
use crate::emit::{code, word};
use crate::machine::ast::{Clause, MultiKind, Traits};
use crate::machine::model::{Action, Arm, Delivery, Machine, Multi, Named, State, Trigger};
use crate::syntax::words::text;

pub(super) fn graph(machine: &Machine) -> TokenStream {
    let names =
        [&machine.header.title.name, &machine.default.body.word, &machine.initial().word].map(text);
    let (states, multis) = (
        machine.states.iter().map(|each| state(machine, each)),
        machine.declared_multis().map(multi),
    );
    let arms = machine.arms().map(|(trigger, each)| arm(trigger, each));
    let buffers = machine.buffered_events().map(|(event, buffer)| {
        let (name, time, is_apart) = (text(&event.name), &buffer.time.text, buffer.is_apart);
        code!(__g::buffer(#name, #time, #is_apart))
    });
    let graph = Info(
        code!(__g::new([#(#names),*], &[#(#states),*], &[#(#multis),*], &[#(#arms),*], &[#(#buffers),*])),
    );
    let Info(graph) = graph
        .with("giving", machine.header.result.as_ref().map(|result| &result.text))
        .with("time_scale", machine.time_scale.as_ref().map(|item| &item.body.text))
        .flag("timed_by_updates", machine.is_timed_by_updates());
    code!({ use __ms::graph as __g; #graph })
}

/// A call that builds one item of the graph. Each word that the item says wraps it in another.
struct Info(TokenStream);

impl Info {
    fn with(self, function: &str, value: Option<impl ToTokens>) -> Self {
        let (function, Self(inner)) = (word(function), &self);
        value.map_or_else(
            || Self(inner.clone()),
            |value| Self(code!(__g::#function(#value, #inner))),
        )
    }

    fn flag(self, function: &str, is_set: bool) -> Self {
        let (function, Self(inner)) = (word(function), &self);
        if is_set { Self(code!(__g::#function(#inner))) } else { self }
    }

    fn list(self, function: &str, items: &[impl ToTokens]) -> Self {
        self.with(function, (!items.is_empty()).then(|| code!(&[#(#items),*])))
    }

    fn clause(self, function: &str, clause: Option<&Clause>) -> Self {
        self.with(function, clause.map(|clause| &clause.expression.text))
    }
}

fn state(machine: &Machine, state: &State) -> TokenStream {
    let (name, Traits { lasts, cooldown, runs, .. }) = (text(&state.name), &state.traits);
    let machines = runs.iter().map(|run| {
        let (name, restart, inner) = (text(&run.name), restart(run.restart), inner_machine(run));
        code!(__g::machine(#name, #restart, #inner::GRAPH))
    });
    let mut chain = machine.outward(Some(state.index));
    let random = if state.traits.lasts_at_random { "random " } else { "" };
    Info(if state.is_leaf { code!(__g::leaf(#name)) } else { code!(__g::parent(#name)) })
        .with("inside", state.parent.map(|parent| text(&machine.states[parent].name)))
        .with("holding", state.data.as_ref().map(|data| &data.text))
        .with("lasts", lasts.as_ref().map(|lasts| format!("{random}{}", lasts.expression.text)))
        .flag("at_random", state.traits.lasts_at_random)
        .with("default", state.traits.default.as_ref().map(text))
        .clause("cooldown", cooldown.as_ref())
        .flag("is_final", chain.any(|state| state.traits.is_final))
        .list("runs", &machines.collect::<Vec<_>>())
        .0
}

fn multi(multi: &Multi) -> TokenStream {
    let (name, members) =
        (text(&multi.name), multi.members.iter().map(|member| text(&member.target.word)));
    let is_ranked = matches!(multi.kind, MultiKind::Best | MultiKind::Random);
    let figures = multi
        .members
        .iter()
        .filter(|_| is_ranked)
        .map(|member| member.figure.as_ref().map_or("1", |figure| &figure.text));
    Info(code!(__g::multi(#name, &[#(#members),*])))
        .flag("auto", multi.is_auto)
        .with("of_kind", (multi.kind != MultiKind::Ordered).then(|| multi_kind(multi.kind)))
        .list("figures", &figures.collect::<Vec<_>>())
        .clause("margin", multi.margin.as_ref())
        .0
}

fn arm(trigger: Trigger, arm: &Arm) -> TokenStream {
    let trigger = match trigger {
        Trigger::Event(event) => &text(&event.name),
        Trigger::Other => "_",
        Trigger::News(news) => &news.name(),
        Trigger::Tick => "tick",
        Trigger::Finish => "finish",
        Trigger::Enter => "enter",
        Trigger::Exit => "exit",
    };
    let action = |action: &Action| {
        word(match action {
            Action::Change(change) => change.manner.name(),
            Action::Block(_) => "Block",
            Action::Finish(..) => "Finish",
            Action::Wait(_) => "Wait",
            Action::Done { .. } => "Done",
            Action::Pass { .. } => "Pass",
        })
    };
    let passes_to: Vec<_> =
        arm.action.deliveries().map(|delivery| text(&delivery.machine)).collect();
    let passes: Vec<_> = arm.action.chain().filter_map(pass).collect();
    let otherwise =
        Some(action(arm.action.last())).filter(|last| !passes.is_empty() && last != "Pass");
    let action = action(&arm.action);
    let (pattern, target) = (
        arm.names.iter().map(|(each, _)| text(&each.name)),
        arm.change().map(|change| &change.target),
    );
    let name = target.map(|target| text(&target.word)).unwrap_or_default();
    let mut info = Info(code!(__g::arm(#trigger, &[#(#pattern),*], __g::#action, #name)));
    if let Some(timer) = &arm.timer {
        info = info.clause(timer.kind.word(), Some(&timer.clause));
    }
    info.with("provided", arm.condition.as_ref().map(|condition| &condition.text))
        .flag("resumes", target.is_some_and(|target| matches!(target.named, Named::Parent(_))))
        .list("passes_to", &passes_to)
        .with("passing", (!passes.is_empty()).then(|| passes.join(" else ")))
        .with("otherwise", otherwise.map(|action| code!(__g::#action)))
        .0
}

/// One `pass(..)` as it was written.
fn pass(action: &Action) -> Option<String> {
    let Action::Pass { deliveries, .. } = action else { return None };
    let delivery = |delivery: &Delivery| {
        let arguments: Vec<_> =
            delivery.arguments().map(|argument| argument.text.as_str()).collect();
        match &delivery.event {
            None => text(&delivery.machine),
            Some(event) if event.arguments.is_none() => {
                format!("{}.{}", text(&delivery.machine), text(&event.name))
            }
            Some(event) => format!(
                "{}.{}({})",
                text(&delivery.machine),
                text(&event.name),
                arguments.join(", ")
            ),
        }
    };
    Some(format!("pass({})", deliveries.iter().map(delivery).collect::<Vec<_>>().join(", ")))
}
