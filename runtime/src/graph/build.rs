//! Constructors for generated code, which cannot reach the private fields.
//!
//! Each word that a declaration may add is a function that wraps what it is said of.

pub use super::ArmAction::*;
use super::{
    ArmAction, ArmInfo, BufferInfo, Graph, MachineInfo, MultiInfo, MultiKind, Restart, StateInfo,
};

type Text = &'static str;

pub const fn new(
    [name, default, initial]: [Text; 3],
    states: &'static [StateInfo],
    multis: &'static [MultiInfo],
    arms: &'static [ArmInfo],
    buffers: &'static [BufferInfo],
) -> Graph {
    Graph {
        name,
        default,
        initial,
        states,
        multis,
        arms,
        buffers,
        is_timed_by_updates: false,
        time_scale: None,
        result: None,
    }
}

pub const fn timed_by_updates(graph: Graph) -> Graph {
    Graph { is_timed_by_updates: true, ..graph }
}

pub const fn leaf(name: Text) -> StateInfo {
    StateInfo {
        name,
        parent: None,
        is_leaf: true,
        lasts: None,
        lasts_at_random: false,
        default: None,
        cooldown: None,
        is_final: false,
        data: None,
        machines: &[],
    }
}

pub const fn parent(name: Text) -> StateInfo {
    StateInfo { is_leaf: false, ..leaf(name) }
}

pub const fn multi(name: Text, members: &'static [Text]) -> MultiInfo {
    MultiInfo {
        name,
        is_auto: false,
        members,
        kind: MultiKind::Ordered,
        figures: &[],
        margin: None,
    }
}

/// An empty `target` stands for none.
pub const fn arm(
    trigger: Text,
    pattern: &'static [Text],
    action: ArmAction,
    target: Text,
) -> ArmInfo {
    ArmInfo {
        trigger,
        pattern,
        after: None,
        during: None,
        every: None,
        at: None,
        condition: None,
        action,
        target: if target.is_empty() { None } else { Some(target) },
        resumes: false,
        passes_to: &[],
        passing: "",
        otherwise: None,
    }
}

pub const fn buffer(event: Text, time: Text, is_apart: bool) -> BufferInfo {
    BufferInfo { event, time, is_apart }
}

pub const fn machine(name: Text, restart: Restart, graph: Graph) -> MachineInfo {
    MachineInfo { name, restart, graph }
}

macro_rules! words {
    ($($word:ident($($value:ident: $ty:ty)?) for $info:ident { $field:ident: $stored:expr })*) => {$(
        pub const fn $word($($value: $ty,)? info: $info) -> $info {
            $info { $field: $stored, ..info }
        }
    )*};
}

words! {
    time_scale(factor: Text) for Graph { time_scale: Some(factor) }
    giving(result: Text) for Graph { result: Some(result) }

    inside(parent: Text) for StateInfo { parent: Some(parent) }
    lasts(time: Text) for StateInfo { lasts: Some(time) }
    at_random() for StateInfo { lasts_at_random: true }
    default(target: Text) for StateInfo { default: Some(target) }
    cooldown(time: Text) for StateInfo { cooldown: Some(time) }
    is_final() for StateInfo { is_final: true }
    holding(data: Text) for StateInfo { data: Some(data) }
    runs(machines: &'static [MachineInfo]) for StateInfo { machines: machines }

    auto() for MultiInfo { is_auto: true }
    of_kind(kind: MultiKind) for MultiInfo { kind: kind }
    figures(figures: &'static [Text]) for MultiInfo { figures: figures }
    margin(margin: Text) for MultiInfo { margin: Some(margin) }

    after(time: Text) for ArmInfo { after: Some(time) }
    during(range: Text) for ArmInfo { during: Some(range) }
    every(period: Text) for ArmInfo { every: Some(period) }
    at(time: Text) for ArmInfo { at: Some(time) }
    provided(condition: Text) for ArmInfo { condition: Some(condition) }
    resumes() for ArmInfo { resumes: true }
    passing(text: Text) for ArmInfo { passing: text }
    otherwise(action: ArmAction) for ArmInfo { otherwise: Some(action) }
    passes_to(machines: &'static [Text]) for ArmInfo { passes_to: machines }
}
