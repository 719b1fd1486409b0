//! The declaration as constant data.

use proc_macro2::TokenStream;

use crate::emit::code;
use crate::machine::ast::Action;
use crate::machine::model::{Arm, Machine};
use crate::syntax::as_written;
use crate::syntax::words::text;

pub(super) fn graph(machine: &Machine) -> TokenStream {
    let name = text(&machine.header.title.name);
    let (default, initial) = (text(&machine.default.body.word), text(&machine.initial().word));
    let states = machine.states.iter().map(|state| {
        let name = text(&state.name);
        let info =
            if state.is_leaf { code!(__ms::leaf(#name)) } else { code!(__ms::parent(#name)) };
        let parent = state.parent.map(|parent| text(&machine.states[parent].name));
        parent.map_or_else(|| info.clone(), |parent| code!(__ms::inside(#parent, #info)))
    });
    let multis = machine.multis.iter().map(|multi| {
        let (name, members) =
            (text(&multi.name), multi.members.iter().map(|member| text(&member.word)));
        let kind = if multi.is_auto { code!(auto_multi) } else { code!(multi) };
        code!(__ms::#kind(#name, &[#(#members),*]))
    });
    let of_events = machine.events.iter().map(|event| (text(&event.name), &event.arms[..]));
    let triggers = of_events
        .chain([("tick".into(), machine.tick_arms()), ("finish".into(), machine.finish_arms())]);
    let arms =
        triggers.flat_map(|(trigger, arms)| arms.iter().map(move |each| arm(&trigger, each)));
    code!(__ms::graph(#name, #default, #initial, &[#(#states),*], &[#(#multis),*], &[#(#arms),*]))
}

fn arm(trigger: &str, arm: &Arm) -> TokenStream {
    let pattern = arm.names.iter().map(|name| text(&name.word));
    let (action, target) = match &arm.written.action {
        Action::Change { manner, name, .. } => (super::arms::manner_name(*manner), text(name)),
        Action::Block(_) => (code!(Block), String::new()),
        Action::Finish(_) => (code!(Finish), String::new()),
        Action::Wait(_) => (code!(Wait), String::new()),
    };
    let mut info = code!(__ms::arm(#trigger, &[#(#pattern),*], __ms::ArmAction::#action, #target));
    if let Some(after) = &arm.written.after {
        let time = as_written(&after.time);
        info = code!(__ms::after(#time, #info));
    }
    if let Some(condition) = &arm.written.condition {
        let condition = as_written(condition);
        info = code!(__ms::provided(#condition, #info));
    }
    info
}
