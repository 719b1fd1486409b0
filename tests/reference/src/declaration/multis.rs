//! Multis and sequences, and the leaves that they stand for.

use super::{Declaration, MultiId, Reading, StateId, Target};

pub(crate) struct Multi {
    pub(crate) auto: bool,
    pub(crate) kind: Kind,
    pub(crate) members: Vec<Target>,
    /// Each member's score or weight, if it has one.
    pub(crate) figures: Vec<Option<Figure>>,
    pub(crate) margin: Option<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Ordered,
    Best,
    Random,
    Sequence,
}

/// A score, weight or margin.
#[derive(Clone, Copy)]
pub(crate) enum Figure {
    /// A `u32`.
    Whole(Reading),
    Literal(f32),
    /// `world.figure(tag)`: an `f32` that may be negative, infinite or NaN.
    Wild(u32),
}

/// A leaf that a target may enter, and what lies on the way to it.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) leaf: StateId,
    /// The outermost auto multi.
    pub(crate) watcher: Option<MultiId>,
    pub(crate) sequence: Option<MultiId>,
    /// It comes from a best multi or a random multi.
    pub(crate) has_figure: bool,
}

impl Candidate {
    /// What tells a target's candidates apart.
    pub(crate) fn key(&self) -> (StateId, Option<MultiId>) {
        (self.leaf, self.sequence)
    }
}

impl Declaration {
    /// A target's candidates as they are written, with the later repeats.
    pub(crate) fn mentions(&self, target: Target) -> Vec<Candidate> {
        let id = match target {
            Target::Leaf(leaf) => {
                return vec![Candidate { leaf, watcher: None, sequence: None, has_figure: false }];
            }
            Target::Parent(_) => return self.mentions(self.resolve(target)),
            Target::Multi(id) => id,
        };
        let Multi { auto, kind, ref members, .. } = self.multis[id.0];
        let members = if kind == Kind::Sequence { &members[..1] } else { members };
        let mentions = members.iter().flat_map(|&member| self.mentions(member));
        let through_this = |inner: Candidate| Candidate {
            leaf: inner.leaf,
            watcher: auto.then_some(id).or(inner.watcher),
            sequence: (kind == Kind::Sequence).then_some(id).or(inner.sequence),
            has_figure: inner.has_figure || matches!(kind, Kind::Best | Kind::Random),
        };
        mentions.map(through_this).collect()
    }

    pub(crate) fn candidates(&self, target: Target) -> Vec<Candidate> {
        let mut candidates = Vec::<Candidate>::new();
        for mention in self.mentions(target) {
            if candidates.iter().all(|earlier| earlier.key() != mention.key()) {
                candidates.push(mention);
            }
        }
        candidates
    }

    /// Where `at` stands.
    pub(crate) fn last_candidate(&self, target: Target) -> Candidate {
        self.candidates(target).pop().expect("no multi is empty")
    }

    /// Whether `part` is `target`, or a member of it at any depth. Every step of a sequence counts.
    pub(crate) fn contains(&self, target: Target, part: Target) -> bool {
        let target = self.resolve(target);
        target == part
            || matches!(target, Target::Multi(id)
                if self.multis[id.0].members.iter().any(|&member| self.contains(member, part)))
    }

    pub(crate) fn has_leaf(&self, target: Target, leaf: StateId) -> bool {
        self.contains(target, Target::Leaf(leaf))
    }

    pub(crate) fn has_multi(&self, kind: Kind) -> bool {
        self.multis.iter().any(|multi| multi.kind == kind)
    }
}
