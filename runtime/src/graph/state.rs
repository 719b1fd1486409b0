use super::Graph;

/// A leaf or a parent in a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateInfo {
    pub(super) name: &'static str,
    pub(super) parent: Option<&'static str>,
    pub(super) is_leaf: bool,
    pub(super) lasts: Option<&'static str>,
    pub(super) lasts_at_random: bool,
    pub(super) default: Option<&'static str>,
    pub(super) cooldown: Option<&'static str>,
    pub(super) is_final: bool,
    pub(super) data: Option<&'static str>,
    pub(super) machines: &'static [MachineInfo],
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

    /// The expression in its `lasts`, as text.
    pub const fn lasts(&self) -> Option<&'static str> {
        self.lasts
    }

    /// Whether its duration is drawn. [`lasts`](Self::lasts) then begins with `random`.
    pub const fn lasts_at_random(&self) -> bool {
        self.lasts_at_random
    }

    /// The name of a parent's own default.
    pub const fn default_target(&self) -> Option<&'static str> {
        self.default
    }

    /// The expression in its `cooldown`, as text.
    pub const fn cooldown(&self) -> Option<&'static str> {
        self.cooldown
    }

    /// Whether it, or a parent around it, is marked `final`.
    pub const fn is_final(&self) -> bool {
        self.is_final
    }

    /// The type of the data that it holds, as text.
    pub const fn data(&self) -> Option<&'static str> {
        self.data
    }

    /// The machines that it runs, in order.
    pub const fn machines(&self) -> &'static [MachineInfo] {
        self.machines
    }
}

/// A machine that a state runs, in a [`StateInfo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MachineInfo {
    pub(super) name: &'static str,
    pub(super) restart: Restart,
    pub(super) graph: Graph,
}

impl MachineInfo {
    /// The name of its field in the host's states.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// What it does when its host is entered again.
    pub const fn restart(&self) -> Restart {
        self.restart
    }

    /// Its own declaration.
    pub const fn graph(&self) -> Graph {
        self.graph
    }
}

/// What an inner machine does when its host is entered again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Restart {
    /// It starts in its initial target.
    Afresh,
    /// `resume`: it starts in the leaf that it was last in.
    Resume,
    /// `pause`: it was never stopped, and goes on.
    Pause,
}
