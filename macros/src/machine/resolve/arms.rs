//! Resolves the patterns of arms, and works out which leaves reach each.

use proc_macro2::Span;
use quote::quote_spanned;

use super::scope::Scope;
use crate::emit::code;
use crate::errors::Errors;
use crate::machine::ast::{self, Pattern};
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Action, Arm, Cases, Multi, Named, News, State, StateIndex};
use crate::syntax::Block;

pub(super) struct Resolver<'a> {
    pub(super) scope: &'a Scope,
    pub(super) states: &'a [State],
    pub(super) leaves: &'a [StateIndex],
    pub(super) multis: &'a [Multi],
    pub(super) multis_are_sound: bool,
    pub(super) errors: &'a mut Errors,
}

impl Resolver<'_> {
    /// For an event, whose first matching arm decides.
    pub(super) fn first_match(&mut self, written: Vec<ast::Arm>) -> Cases {
        let (mut arms, is_sound) = self.arms(written);
        if !is_sound {
            // With a name unknown, any verdict on coverage would be a guess.
            arms.iter_mut()
                .filter(|arm| arm.reach.is_empty())
                .for_each(|arm| arm.reach = self.all());
            return Cases { arms, missed: LeafSet::default() };
        }
        let mut covered = LeafSet::default();
        for arm in &mut arms {
            arm.reach = arm.reach.without(&covered);
            if !arm.is_conditional() {
                covered.add(&arm.reach);
            }
        }
        Cases { arms, missed: self.all().without(&covered) }
    }

    /// Its arms need not cover every leaf, and `_` is the host.
    pub(super) fn news(
        &mut self,
        ast::News { attributes, machine, word, payload, arms }: ast::News,
    ) -> Option<News> {
        if self.scope.is_disabled(&machine) {
            return None;
        }
        let inner = self.scope.machine(&machine, self.errors)?;
        let host =
            self.states.iter().find(|host| inner < host.first_machine + host.traits.runs.len())?;
        let mut arms = self.first_match(arms).arms;
        for arm in arms.iter_mut().filter(|arm| arm.names.is_empty()) {
            arm.reach = arm.reach.within(&host.leaves);
        }
        Some(News { attributes, machine, inner, word, payload, arms })
    }

    /// For `on tick` and `on finish`, in which every matching arm may run.
    pub(super) fn every_match(&mut self, written: Vec<ast::Arm>) -> Vec<Arm> {
        self.arms(written).0
    }

    /// For `on enter` and `on exit`, in which a parent's name matches that parent and none of its leaves.
    pub(super) fn hooks(&mut self, written: Vec<ast::Arm>) -> Vec<Arm> {
        let mut arms = self.every_match(written);
        for arm in arms.iter_mut().filter(|arm| !arm.names.is_empty()) {
            let others = arm.names.iter().filter(|(_, named)| !matches!(named, Named::Parent(_)));
            let sets: Vec<_> =
                others.map(|(_, named)| named.leaves(self.states, self.multis)).collect();
            arm.reach = LeafSet::union(&sets);
        }
        arms
    }

    fn all(&self) -> LeafSet {
        LeafSet::of_run(0..self.leaves.len())
    }

    /// Also says whether the leaves of every pattern are known.
    fn arms(&mut self, written: Vec<ast::Arm>) -> (Vec<Arm>, bool) {
        let (mut arms, mut is_sound) = (Vec::new(), true);
        for ast::Arm { attributes, pattern, timer, condition, action } in written {
            let mut names = Vec::new();
            let (pattern, reach) = match pattern {
                Pattern::Any(underscore) => (quote_spanned!(underscore=> _), self.all()),
                Pattern::Names(mut alternatives) => {
                    alternatives.retain(|each| !self.scope.is_disabled(&each.name));
                    if alternatives.is_empty() {
                        continue;
                    }
                    let words = alternatives.iter().map(|each| &each.name);
                    let pattern = code!(#(#words)*);
                    for alternative in alternatives {
                        let named = self.scope.find(&alternative.name, &[], self.errors);
                        is_sound &= named.is_some_and(|named| {
                            self.multis_are_sound || !matches!(named, Named::Multi(_))
                        });
                        names.extend(named.map(|named| (alternative, named)));
                    }
                    let sets: Vec<_> = names
                        .iter()
                        .map(|(_, named)| named.leaves(self.states, self.multis))
                        .collect();
                    (pattern, LeafSet::union(&sets))
                }
            };
            let action = action.and_then(|action| self.action(action));
            let is_mended = action.is_none();
            let action = action.unwrap_or_else(|| Action::Block(Block::empty(Span::call_site())));
            arms.push(Arm {
                attributes,
                pattern,
                names,
                reach,
                timer,
                condition,
                action,
                is_mended,
            });
        }
        (arms, is_sound)
    }
}
