//! Constructors for generated code, which cannot reach the private fields.

use super::{ArmAction, ArmInfo, Graph, MultiInfo, StateInfo};

type Text = &'static str;

pub const fn graph(
    name: Text,
    default: Text,
    initial: Text,
    states: &'static [StateInfo],
    multis: &'static [MultiInfo],
    arms: &'static [ArmInfo],
) -> Graph {
    Graph { name, default, initial, states, multis, arms }
}

pub const fn leaf(name: Text) -> StateInfo {
    StateInfo { name, parent: None, is_leaf: true }
}

pub const fn parent(name: Text) -> StateInfo {
    StateInfo { name, parent: None, is_leaf: false }
}

pub const fn inside(parent: Text, state: StateInfo) -> StateInfo {
    StateInfo { parent: Some(parent), ..state }
}

pub const fn multi(name: Text, members: &'static [Text]) -> MultiInfo {
    MultiInfo { name, is_auto: false, members }
}

pub const fn auto_multi(name: Text, members: &'static [Text]) -> MultiInfo {
    MultiInfo { name, is_auto: true, members }
}

/// An empty `target` stands for none.
pub const fn arm(
    trigger: Text,
    pattern: &'static [Text],
    action: ArmAction,
    target: Text,
) -> ArmInfo {
    let target = if target.is_empty() { None } else { Some(target) };
    ArmInfo { trigger, pattern, after: None, condition: None, action, target }
}

pub const fn after(time: Text, arm: ArmInfo) -> ArmInfo {
    ArmInfo { after: Some(time), ..arm }
}

pub const fn provided(condition: Text, arm: ArmInfo) -> ArmInfo {
    ArmInfo { condition: Some(condition), ..arm }
}
