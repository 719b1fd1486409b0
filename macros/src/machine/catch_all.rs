//! The questions about a machine that the catch-all rules put, in `check` and in `lower`.

use std::collections::HashSet;

use proc_macro2::Ident;

use super::ast::{Manner, MultiKind};
use super::model::{LeafIndex, Machine, Mention, MultiIndex, Named};

/// Why a choice must find a leaf.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Default,
    Initial,
    Forced,
}

impl Role {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Default => "the default",
            Self::Initial => "the initial target",
            Self::Forced => "forced by an arm",
        }
    }
}

impl Machine {
    /// The multis that must find a leaf, each once.
    pub(super) fn certain_choices(&self) -> impl Iterator<Item = (Role, &Mention, MultiIndex)> {
        let forced = self
            .arms()
            .filter_map(|(_, arm)| arm.change())
            .filter(|change| change.manner == Manner::Force);
        let chosen = [(Role::Default, &self.default.body), (Role::Initial, self.initial())];
        let of_parents = self
            .parents()
            .filter_map(|(_, parent)| Some((Role::Default, self.default_of(parent)?)));
        let mut seen = HashSet::new();
        let all = chosen
            .into_iter()
            .chain(of_parents)
            .chain(forced.map(|change| (Role::Forced, &change.target)));
        all.filter_map(move |(role, target)| match target.named {
            Named::Multi(multi)
                if seen.insert(multi)
                    && self.multis[multi].parent.is_none()
                    && !self.multis[multi].candidates.is_empty() =>
            {
                Some((role, target, multi))
            }
            _ => None,
        })
    }

    /// The leaf that a choice of this target tries last, with its name in the list that has it. If
    /// figures decide that, the multi that has them.
    pub(super) fn last_resort<'a>(
        &'a self,
        target: &'a Mention,
    ) -> Result<(LeafIndex, &'a Ident), MultiIndex> {
        let mut target = target;
        // A cycle, which `resolve` has reported, is cut short.
        for _ in &self.multis {
            let Named::Multi(index) = target.named else { break };
            let multi = &self.multis[index];
            let entry = match multi.kind {
                MultiKind::Ordered => multi.entries.last(),
                MultiKind::Sequence => multi.entries.first(),
                MultiKind::Best | MultiKind::Random => None,
            };
            target = &entry.ok_or(index)?.target;
        }
        match target.named {
            Named::Leaf(leaf) => Ok((leaf, &target.word)),
            Named::Multi(multi) | Named::Parent(multi) => Err(multi),
        }
    }
}
