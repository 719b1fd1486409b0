/// A multi or a sequence in a [`Graph`](super::Graph).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MultiInfo {
    pub(super) name: &'static str,
    pub(super) is_auto: bool,
    pub(super) members: &'static [&'static str],
    pub(super) kind: MultiKind,
    pub(super) figures: &'static [&'static str],
    pub(super) margin: Option<&'static str>,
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

    /// How it chooses.
    pub const fn kind(&self) -> MultiKind {
        self.kind
    }

    /// Each member's score or weight, as text. Empty unless it is a best or a random multi.
    pub const fn figures(&self) -> &'static [&'static str] {
        self.figures
    }

    /// The expression in its `margin`, as text.
    pub const fn margin(&self) -> Option<&'static str> {
        self.margin
    }
}

/// How the multi described by a [`MultiInfo`] chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MultiKind {
    /// In the written order.
    Ordered,
    /// From the highest score down.
    Best,
    /// By drawing, in proportion to the weights.
    Random,
    /// It goes through its members, one after another.
    Sequence,
}
