//! Resolves the patterns and targets of arms, and works out which leaves reach each.

use std::collections::HashSet;

use proc_macro2::Ident;

use super::scope::Scope;
use crate::errors::Errors;
use crate::machine::ast::{self, Action, Aim, Item, Pattern};
use crate::machine::model::{Arm, Mention, Multi, Named, Reach, State, StateIndex, leaves_in};

pub(super) struct Resolver<'a> {
    pub(super) scope: &'a Scope,
    pub(super) states: &'a [State],
    pub(super) leaf_count: usize,
    pub(super) multis: &'a [Multi],
    pub(super) multis_are_sound: bool,
    pub(super) errors: &'a mut Errors,
}

impl Resolver<'_> {
    /// For an event, whose first matching arm decides. Also returns the leaves that it misses.
    pub(super) fn first_match(&mut self, written: Vec<ast::Arm>) -> (Vec<Arm>, Vec<StateIndex>) {
        let (mut arms, is_sound) = self.arms(written);
        if !is_sound {
            // With a name unknown, any verdict on coverage would be a guess.
            return (arms, Vec::new());
        }
        let leaves = || (0..self.states.len()).filter(|&state| self.states[state].is_leaf);
        let mut covered = HashSet::new();
        let mut covers_all = false;
        for arm in &mut arms {
            let is_certain = !arm.written.is_conditional();
            match &mut arm.reach {
                _ if covers_all => arm.reach = Reach::Nothing,
                Reach::Leaves(reached) => {
                    reached.retain(|leaf| !covered.contains(leaf));
                    if reached.is_empty() {
                        arm.reach = Reach::Nothing;
                    } else if is_certain {
                        covered.extend(reached.iter().copied());
                        covers_all = covered.len() == self.leaf_count;
                    }
                }
                Reach::Rest | Reach::Nothing => covers_all = is_certain,
            }
        }
        let missed = if covers_all {
            Vec::new()
        } else {
            leaves().filter(|leaf| !covered.contains(leaf)).collect()
        };
        (arms, missed)
    }

    /// For `on tick` and `on finish`, in which every matching arm may run.
    pub(super) fn every_match(&mut self, item: Item<Vec<ast::Arm>>) -> Item<Vec<Arm>> {
        Item { attributes: item.attributes, keyword: item.keyword, body: self.arms(item.body).0 }
    }

    /// Also says whether the leaves of every pattern are known.
    fn arms(&mut self, written: Vec<ast::Arm>) -> (Vec<Arm>, bool) {
        let mut is_sound = true;
        let mut arms = Vec::new();
        for written in written {
            let mut names = Vec::new();
            let mut reach = Reach::Rest;
            if let Pattern::Names(words) = &written.pattern {
                let words: Vec<_> =
                    words.iter().filter(|word| !self.scope.is_disabled(word)).collect();
                if words.is_empty() {
                    continue;
                }
                for word in words {
                    let named = self.scope.find(word, &[], self.errors);
                    is_sound &= named.is_some_and(|named| {
                        self.multis_are_sound || !matches!(named, Named::Multi(_))
                    });
                    names.extend(named.map(|named| Mention { word: word.clone(), named }));
                }
                reach = Reach::Leaves(self.leaves(&names));
            }
            let aim = match &written.action {
                Action::Change { aim, name, .. } => self.aim(*aim, name),
                _ => None,
            };
            arms.push(Arm { written, names, reach, aim });
        }
        (arms, is_sound)
    }

    /// In the order of the pattern, each once.
    fn leaves(&self, names: &[Mention]) -> Vec<StateIndex> {
        let mut seen = HashSet::new();
        let mut leaves = Vec::new();
        let mut add = |leaf| leaves.extend(seen.insert(leaf).then_some(leaf));
        for name in names {
            match name.named {
                Named::Leaf(leaf) => add(leaf),
                Named::Parent(parent) => leaves_in(self.states, parent).for_each(&mut add),
                Named::Multi(multi) => {
                    self.multis[multi].candidates.iter().for_each(|candidate| add(candidate.leaf))
                }
            }
        }
        leaves
    }

    fn aim(&mut self, aim: Aim, word: &Ident) -> Option<Named> {
        let named = self.scope.find(word, &["finish", "wait"], self.errors)?;
        let message = match (aim, named) {
            (Aim::Resume, Named::Parent(_)) | (Aim::Target, Named::Multi(_)) => return Some(named),
            (Aim::Target | Aim::Only, Named::Leaf(_)) => return Some(named),
            (Aim::Resume, _) => {
                format!("`{word}` is not a parent, so it has nothing to resume; remove `resume`")
            }
            (Aim::Only, Named::Multi(_)) => {
                format!("`{word}` is a multi, and `only` is for a leaf; remove `only`")
            }
            (_, Named::Parent(_)) => format!(
                "`{word}` is a parent, which cannot be entered by itself; name one of its \
                 leaves, or write `resume {word}`"
            ),
        };
        self.errors.at(word.span(), message);
        None
    }
}
