//! States and multis, and the names that stand for them.

use std::ops::Range;

use proc_macro2::Ident;

use crate::machine::ast::{Attributes, Clause, Data, MultiKind, Traits};
use crate::machine::leaf_set::LeafSet;
use crate::syntax::{Expression, Type};

/// An index into the machine's states.
pub(crate) type StateIndex = usize;
/// An index into its leaves, and so into the id enum.
pub(crate) type LeafIndex = usize;
/// An index into its multis.
pub(crate) type MultiIndex = usize;

pub(crate) struct State {
    pub(crate) attributes: Attributes,
    pub(crate) name: Ident,
    pub(crate) field: Ident,
    pub(crate) data: Option<Data>,
    pub(crate) ty: Type,
    pub(crate) value: Option<Expression>,
    pub(crate) traits: Traits,
    pub(crate) parent: Option<StateIndex>,
    /// How many parents are around it.
    pub(crate) depth: usize,
    pub(crate) is_leaf: bool,
    /// All the leaves inside it, or itself.
    pub(crate) leaves: Range<LeafIndex>,
    pub(crate) index: StateIndex,
    /// For a parent with a default, the target that it is.
    pub(crate) target: Option<MultiIndex>,
    /// The place of its first machine among all the inner machines.
    pub(crate) first_machine: usize,
    /// Its place when the leaves are counted first, and then the parents.
    pub(crate) number: usize,
}

impl State {
    /// Whether a save may know it by the name of another state.
    pub(crate) fn may_stand_in(&self) -> bool {
        self.attributes.serde_option("alias").is_some()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Named {
    Leaf(LeafIndex),
    Parent(StateIndex),
    Multi(MultiIndex),
}

impl Named {
    pub(crate) fn leaves(self, states: &[State], multis: &[Multi]) -> LeafSet {
        match self {
            Self::Leaf(leaf) => LeafSet::of([leaf]),
            Self::Parent(parent) => LeafSet::of_run(states[parent].leaves.clone()),
            Self::Multi(multi) => multis[multi].leaves.clone(),
        }
    }
}

/// A name where it is used. The word is kept so that errors and editors can point at it.
#[derive(Clone)]
pub(crate) struct Mention {
    pub(crate) word: Ident,
    pub(crate) named: Named,
}

pub(crate) struct Multi {
    pub(crate) attributes: Attributes,
    pub(crate) name: Ident,
    pub(crate) is_auto: bool,
    pub(crate) kind: MultiKind,
    /// The parent that it stands for, if it was not declared as a multi.
    pub(crate) parent: Option<StateIndex>,
    pub(crate) margin: Option<Clause>,
    pub(crate) members: Vec<Member>,
    /// What a choice goes through. For an ordered multi, the ordered ones among its members are
    /// flattened, and later repeats dropped. For any other, these are its members.
    pub(crate) entries: Vec<Entry>,
    /// The leaves that a choice may enter, in the written order.
    pub(crate) candidates: Vec<Candidate>,
    /// Those, and the later steps of sequences.
    pub(crate) leaves: LeafSet,
    /// The first auto multi or sequence that it is or has in it, at any depth.
    pub(crate) first_auto_or_sequence: Option<MultiIndex>,
}

pub(crate) struct Member {
    pub(crate) target: Mention,
    pub(crate) figure: Option<Expression>,
}

#[derive(Clone)]
pub(crate) struct Entry {
    /// With its name in the list that has it.
    pub(crate) target: Mention,
    /// The outermost auto multi that flattening hid.
    pub(crate) watcher: Option<MultiIndex>,
    /// Whether it is a member itself, or the last entry of one.
    pub(crate) ends_member: bool,
}

#[derive(Clone)]
pub(crate) struct Candidate {
    pub(crate) leaf: LeafIndex,
    /// The sequence that it would start.
    pub(crate) sequence: Option<MultiIndex>,
    /// The leaf's name in the list that has it.
    pub(crate) word: Ident,
}
