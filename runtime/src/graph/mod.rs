mod arm;
#[doc(hidden)]
pub mod build;
mod diagram;
mod dot;
mod mermaid;
mod multi;
mod notation;
mod printing;
mod state;

use core::fmt::Display;

pub use arm::{ArmAction, ArmInfo, BufferInfo};
pub use multi::{MultiInfo, MultiKind};
use printing::printed;
pub use state::{MachineInfo, Restart, StateInfo};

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
    buffers: &'static [BufferInfo],
    is_timed_by_updates: bool,
    time_scale: Option<&'static str>,
    result: Option<&'static str>,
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

    /// The multis and sequences as declared.
    pub const fn multis(&self) -> &'static [MultiInfo] {
        self.multis
    }

    /// The arms of each event, then those of `on _`, `on tick`, `on finish`, `on enter` and `on exit`, and
    /// then those for the news of inner machines.
    pub const fn arms(&self) -> &'static [ArmInfo] {
        self.arms
    }

    /// The events that have a `buffer`, as declared.
    pub const fn buffers(&self) -> &'static [BufferInfo] {
        self.buffers
    }

    /// Whether it says `timed by updates`.
    pub const fn is_timed_by_updates(&self) -> bool {
        self.is_timed_by_updates
    }

    /// The expression in its `time_scale`, as text.
    pub const fn time_scale(&self) -> Option<&'static str> {
        self.time_scale
    }

    /// The type that it gives when it is done, as text.
    pub const fn result(&self) -> Option<&'static str> {
        self.result
    }

    /// A Mermaid flowchart. Its text may change between releases.
    pub fn mermaid(&self) -> impl Display + use<> {
        let graph = *self;
        printed(move |f| diagram::draw::<mermaid::Mermaid>(&graph, f))
    }

    /// A Graphviz digraph. Its text may change between releases.
    pub fn dot(&self) -> impl Display + use<> {
        let graph = *self;
        printed(move |f| diagram::draw::<dot::Dot>(&graph, f))
    }
}
