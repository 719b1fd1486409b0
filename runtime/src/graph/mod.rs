#[doc(hidden)]
pub(crate) mod build;
mod diagram;
mod dot;
mod mermaid;

use core::fmt::{self, Display};

/// A machine's declaration as constant data, from `Player::GRAPH`.
///
/// ```
#[doc = include_str!("../doc/player.md")]
/// let idle = Player::GRAPH.multis()[0];
/// assert_eq!((idle.name(), idle.is_auto()), ("Idle", true));
/// assert_eq!(idle.members(), ["WallSlide", "Locomotion"]);
///
/// let timer = Player::GRAPH.arms()[2];
/// assert_eq!((timer.trigger(), timer.after()), ("tick", Some("12")));
/// assert_eq!(timer.action(), ArmAction::Finish);
///
/// println!("{}", Player::GRAPH.mermaid());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Graph {
    name: &'static str,
    default: &'static str,
    initial: &'static str,
    states: &'static [StateInfo],
    multis: &'static [MultiInfo],
    arms: &'static [ArmInfo],
}

impl Graph {
    /// The machine's name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name of the default target.
    pub const fn default_target(&self) -> &'static str {
        self.default
    }

    /// The name of the target that `new` forces.
    pub const fn initial_target(&self) -> &'static str {
        self.initial
    }

    /// The leaves and parents as declared, so each parent comes before what it contains.
    pub const fn states(&self) -> &'static [StateInfo] {
        self.states
    }

    /// The multis as declared.
    pub const fn multis(&self) -> &'static [MultiInfo] {
        self.multis
    }

    /// The arms of each event, then those of `on tick`, then those of `on finish`.
    pub const fn arms(&self) -> &'static [ArmInfo] {
        self.arms
    }

    /// A Mermaid flowchart. Its text may change between releases.
    pub fn mermaid(&self) -> impl Display + use<> {
        let graph = *self;
        fmt::from_fn(move |f| diagram::draw::<mermaid::Mermaid>(&graph, f))
    }

    /// A Graphviz digraph. Its text may change between releases.
    pub fn dot(&self) -> impl Display + use<> {
        let graph = *self;
        fmt::from_fn(move |f| diagram::draw::<dot::Dot>(&graph, f))
    }
}

/// A leaf or a parent in a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateInfo {
    name: &'static str,
    parent: Option<&'static str>,
    is_leaf: bool,
}

impl StateInfo {
    /// The name as declared.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The name of the parent directly around it.
    pub const fn parent(&self) -> Option<&'static str> {
        self.parent
    }

    /// Whether it is a leaf, and not a parent.
    pub const fn is_leaf(&self) -> bool {
        self.is_leaf
    }
}

/// A multi in a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MultiInfo {
    name: &'static str,
    is_auto: bool,
    members: &'static [&'static str],
}

impl MultiInfo {
    /// The name as declared.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it chooses again each tick.
    pub const fn is_auto(&self) -> bool {
        self.is_auto
    }

    /// The names in its list, in order. Nested multis are not flattened.
    pub const fn members(&self) -> &'static [&'static str] {
        self.members
    }
}

/// An arm in a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArmInfo {
    trigger: &'static str,
    pattern: &'static [&'static str],
    after: Option<&'static str>,
    condition: Option<&'static str>,
    action: ArmAction,
    target: Option<&'static str>,
}

impl ArmInfo {
    /// The event's name, or `"tick"` or `"finish"`.
    pub const fn trigger(&self) -> &'static str {
        self.trigger
    }

    /// The names in its pattern. Empty for `_`.
    pub const fn pattern(&self) -> &'static [&'static str] {
        self.pattern
    }

    /// The expression in its `after`, as text.
    pub const fn after(&self) -> Option<&'static str> {
        self.after
    }

    /// The expression after its `if`, as text.
    pub const fn condition(&self) -> Option<&'static str> {
        self.condition
    }

    /// What it does.
    pub const fn action(&self) -> ArmAction {
        self.action
    }

    /// The leaf or multi that it aims at, or the parent that it resumes.
    pub const fn target(&self) -> Option<&'static str> {
        self.target
    }
}

/// What the arm described by an [`ArmInfo`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArmAction {
    /// Aims at its target as `try_set` does.
    Set,
    /// Aims at its target as `try_reset` does.
    Reset,
    /// Aims at its target as `try_cancel` does.
    Cancel,
    /// Aims at its target as `force_set` does.
    Force,
    /// Runs a lone block.
    Block,
    /// Marks the state finished.
    Finish,
    /// Keeps a buffered event.
    Wait,
}
