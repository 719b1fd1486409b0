//! Resolves the members of each multi, and flattens them into its candidates.

use std::collections::HashSet;

use super::MAX_DEPTH;
use super::scope::{Claims, Scope};
use crate::errors::Errors;
use crate::machine::ast;
use crate::machine::model::{Candidate, Mention, Multi, MultiIndex, Named};
use crate::syntax::words;

/// Multis that nest multiply their candidates, and every candidate is a line of output.
const MAX_CANDIDATES: usize = 100_000;

/// Returns the multis and whether every member is in them, or `None` past a limit.
pub(super) fn resolve(
    written: Vec<ast::Multi>,
    scope: &Scope,
    errors: &mut Errors,
) -> Option<(Vec<Multi>, bool)> {
    let mut is_sound = true;
    let mut multis = Vec::new();
    for ast::Multi { attributes, is_auto, name, mut members } in written {
        members.retain(|member| !scope.is_disabled(member));
        if members.is_empty() {
            errors.at(
                name.span(),
                format!("the multi `{name}` is empty; add a member, or remove it"),
            );
        }
        let mut listed = Claims::default();
        let mut resolved = Vec::new();
        for word in &members {
            if let Some(first) = listed.claim(words::text(word), word) {
                let message = format!("`{word}` is listed twice in `{name}`; remove one");
                errors.conflict(first.span(), word.span(), message);
            } else if let Some(named) = scope.target(word, errors) {
                resolved.push(Mention { word: word.clone(), named });
            }
        }
        is_sound &= !members.is_empty() && resolved.len() == members.len();
        multis.push(Multi { attributes, name, is_auto, members: resolved, candidates: Vec::new() });
    }

    let depths = vec![None; multis.len()];
    let mut flattener = Flattener { multis, depths, path: Vec::new(), total: 0, is_sound, errors };
    for multi in 0..flattener.multis.len() {
        flattener.flatten(multi)?;
    }
    Some((flattener.multis, flattener.is_sound))
}

struct Flattener<'a> {
    multis: Vec<Multi>,
    /// How many multis deep each is, once it has been flattened. None is flattened twice.
    depths: Vec<Option<usize>>,
    /// The multis that are being flattened, outermost first.
    path: Vec<MultiIndex>,
    total: usize,
    is_sound: bool,
    errors: &'a mut Errors,
}

impl Flattener<'_> {
    /// Returns the multi's depth.
    fn flatten(&mut self, multi: MultiIndex) -> Option<usize> {
        let name = self.multis[multi].name.clone();
        if self.path.len() + self.depths[multi].unwrap_or(1) > MAX_DEPTH {
            let outermost = &self.multis[self.path[0]].name;
            let message = format!(
                "`{outermost}` nests multis more than {MAX_DEPTH} deep; list their leaves directly"
            );
            self.errors.at(outermost.span(), message);
            return None;
        }
        if let Some(depth) = self.depths[multi] {
            return Some(depth);
        }

        self.path.push(multi);
        let mut depth = 1;
        for member in self.multis[multi].members.clone() {
            let Named::Multi(inner) = member.named else { continue };
            match self.path.iter().position(|&outer| outer == inner) {
                Some(start) => self.report_cycle(start, &member),
                None => depth = depth.max(1 + self.flatten(inner)?),
            }
        }
        self.path.pop();

        self.multis[multi].candidates = self.candidates(multi);
        self.total += self.multis[multi].candidates.len();
        if self.total > MAX_CANDIDATES {
            let message = format!(
                "with `{name}` the multis have over {MAX_CANDIDATES} candidates in all; split \
                 the machine"
            );
            self.errors.at(name.span(), message);
            return None;
        }
        self.depths[multi] = Some(depth);
        Some(depth)
    }

    fn candidates(&self, multi: MultiIndex) -> Vec<Candidate> {
        let own_watch = self.multis[multi].is_auto.then_some(multi);
        let mut seen = HashSet::new();
        let mut candidates = Vec::new();
        let mut add = |leaf, word: &proc_macro2::Ident, inner_watch, ends_member| {
            if seen.insert(leaf) {
                let watcher = own_watch.or(inner_watch);
                candidates.push(Candidate { leaf, word: word.clone(), watcher, ends_member });
            }
        };
        for member in &self.multis[multi].members {
            match member.named {
                Named::Leaf(leaf) | Named::Parent(leaf) => add(leaf, &member.word, None, true),
                Named::Multi(inner) => {
                    let inner = &self.multis[inner].candidates;
                    for (index, candidate) in inner.iter().enumerate() {
                        add(
                            candidate.leaf,
                            &candidate.word,
                            candidate.watcher,
                            index + 1 == inner.len(),
                        );
                    }
                }
            }
        }
        candidates
    }

    fn report_cycle(&mut self, start: usize, member: &Mention) {
        let word = &member.word;
        let way: String = self.path[start..]
            .iter()
            .map(|&multi| format!("`{}` lists ", self.multis[multi].name))
            .collect();
        let message =
            format!("a multi cannot contain itself, but {way}`{word}`; remove this member");
        self.errors.at(word.span(), message);
        self.is_sound = false;
    }
}
