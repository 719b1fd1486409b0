//! Resolves the members of each multi, and flattens them into its candidates.

use std::collections::{HashMap, HashSet};

use proc_macro2::Ident;

use super::MAX_DEPTH;
use super::scope::Scope;
use crate::errors::Errors;
use crate::machine::ast::{self, Attributes, MultiKind};
use crate::machine::claims::Claims;
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Candidate, Entry, Member, Mention, Multi, MultiIndex, Named, State};
use crate::syntax::words;

/// Multis that nest multiply their candidates, and every candidate is a line of output.
const MAX_CANDIDATES: usize = 100_000;

/// Returns the multis and whether every member is in them, or `None` past a limit.
pub(super) fn resolve(
    written: Vec<ast::Multi>,
    states: &[State],
    scope: &Scope,
    errors: &mut Errors,
) -> Option<(Vec<Multi>, bool)> {
    let mut is_sound = true;
    let mut multis = Vec::new();
    for ast::Multi { attributes, is_auto, kind, name, margin, mut members } in written {
        members.retain(|(member, _)| !scope.is_disabled(member));
        if members.is_empty() {
            errors.at(
                name.span(),
                format!("the {} `{name}` is empty; add a member, or remove it", kind.noun()),
            );
        }
        let mut listed = Claims::default();
        let (count, mut resolved) = (members.len(), Vec::new());
        for (word, figure) in members {
            if let Some(first) =
                listed.claim(words::text(&word), &word).filter(|_| kind != MultiKind::Sequence)
            {
                let message = format!("`{word}` is listed twice in `{name}`; remove one");
                errors.conflict(first.span(), word.span(), message);
            } else if let Some(named) = scope.member(&word, errors) {
                resolved.push(Member { target: Mention { word, named }, figure });
            }
        }
        is_sound &= count > 0 && resolved.len() == count;
        multis.push(Multi { attributes, is_auto, kind, margin, ..ordered(name, resolved) });
    }
    for (parent, word) in
        states.iter().filter_map(|state| Some((state, state.traits.default.clone()?)))
    {
        let default = scope
            .target(&word, errors)
            .map(|named| Member { target: Mention { word, named }, figure: None });
        is_sound &= default.is_some();
        multis.push(Multi {
            parent: Some(parent.index),
            ..ordered(parent.name.clone(), Vec::from_iter(default))
        });
    }

    let depths = vec![None; multis.len()];
    let mut flattener = Flattener { multis, depths, path: Vec::new(), total: 0, is_sound, errors };
    for multi in 0..flattener.multis.len() {
        flattener.flatten(multi)?;
    }
    Some((flattener.multis, flattener.is_sound))
}

fn ordered(name: Ident, members: Vec<Member>) -> Multi {
    Multi {
        attributes: Attributes::default(),
        name,
        is_auto: false,
        kind: MultiKind::Ordered,
        parent: None,
        margin: None,
        members,
        entries: Vec::new(),
        candidates: Vec::new(),
        leaves: LeafSet::default(),
        first_auto_or_sequence: None,
    }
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
        let members: Vec<_> =
            self.multis[multi].members.iter().map(|member| member.target.clone()).collect();
        for member in &members {
            let Named::Multi(inner) = member.named else { continue };
            match self.path.iter().position(|&outer| outer == inner) {
                Some(start) => self.report_cycle(start, member),
                None => depth = depth.max(1 + self.flatten(inner)?),
            }
        }
        self.path.pop();

        let entries = self.entries(multi);
        let candidates = self.candidates(multi, &entries);
        let leaves: Vec<_> =
            members.iter().map(|member| member.named.leaves(&[], &self.multis)).collect();
        let inner_outlasting = members.iter().find_map(|member| match member.named {
            Named::Multi(inner) => self.multis[inner].first_auto_or_sequence,
            _ => None,
        });
        let own = &mut self.multis[multi];
        own.first_auto_or_sequence =
            (own.is_auto || own.kind == MultiKind::Sequence).then_some(multi).or(inner_outlasting);
        (own.entries, own.candidates, own.leaves) = (entries, candidates, LeafSet::union(&leaves));
        self.total += own.leaves.len().max(own.entries.len()).max(own.candidates.len());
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

    fn entries(&self, multi: MultiIndex) -> Vec<Entry> {
        let is_ordered = |multi: MultiIndex| self.multis[multi].kind == MultiKind::Ordered;
        let mut entries = Vec::new();
        for Member { target, .. } in &self.multis[multi].members {
            match target.named {
                Named::Multi(index) if is_ordered(multi) && is_ordered(index) => {
                    let inner = &self.multis[index];
                    entries.extend(inner.entries.iter().zip(1..).map(|(entry, count)| Entry {
                        target: entry.target.clone(),
                        watcher: inner.is_auto.then_some(index).or(entry.watcher),
                        ends_member: count == inner.entries.len(),
                    }));
                }
                _ => {
                    entries.push(Entry { target: target.clone(), watcher: None, ends_member: true })
                }
            }
        }
        // Any other repeat is an error, which `candidates` reports.
        let mut seen = HashSet::new();
        entries.retain(|entry| {
            !is_ordered(multi)
                || matches!(entry.target.named, Named::Multi(_))
                || seen.insert(entry.target.named)
        });
        entries
    }

    /// Reports a candidate that comes twice, since it could not tell which figure is its own. A leaf
    /// is another candidate for each sequence that it would start.
    fn candidates(&mut self, multi: MultiIndex, entries: &[Entry]) -> Vec<Candidate> {
        let Multi { name, kind, .. } = &self.multis[multi];
        let sequence = (*kind == MultiKind::Sequence).then_some(multi);
        let (mut candidates, mut seen) = (Vec::new(), HashMap::new());
        for Entry { target, .. } in
            entries.iter().take(if sequence.is_some() { 1 } else { usize::MAX })
        {
            let own = match target.named {
                Named::Multi(inner) => self.multis[inner].candidates.clone(),
                Named::Leaf(leaf) | Named::Parent(leaf) => {
                    vec![Candidate { leaf, sequence: None, word: target.word.clone() }]
                }
            };
            let key = |each: &Candidate| (each.leaf, each.sequence);
            if let Some((first, again)) =
                own.iter().find_map(|each| Some((*seen.get(&key(each))?, &each.word)))
            {
                let message = format!(
                    "`{again}` comes twice in `{name}`, but a leaf of a best or random multi \
                     can be a candidate only once; remove one, or declare a second leaf of its type"
                );
                self.errors.conflict(first, target.word.span(), message);
                self.is_sound = false;
                return candidates;
            }
            seen.extend(own.iter().map(|each| (key(each), target.word.span())));
            candidates.extend(
                own.into_iter()
                    .map(|each| Candidate { sequence: sequence.or(each.sequence), ..each }),
            );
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
