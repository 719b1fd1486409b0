//! Settings on their way between the game and the page. Only the game's thread touches a machine.

mod probe;
mod shape;
pub(crate) mod sheet;
pub(crate) mod tuner;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::shape::Shape;
use self::sheet::Sheet;
use crate::store::{Id, Store};

type Path = Vec<String>;

/// What one character and the page leave for each other.
#[derive(Default)]
pub(crate) struct Tuning {
    pub(crate) sheet: Option<Arc<Sheet>>,
    /// Whether the page has read the sheet, and so wants a fresh one.
    pub(crate) is_wanted: bool,
    /// At most one for each setting, so a game that stands still collects no more than that.
    edits: Vec<Arc<Edit>>,
    /// For each setting, the number of the last edit that was tried, and what came of it.
    outcomes: BTreeMap<Path, (u64, Outcome)>,
}

/// What the characters of one type of machine share.
#[derive(Default)]
pub(crate) struct Kind {
    /// Of each setting, in order.
    shapes: Option<Arc<[Arc<Shape>]>>,
    /// The edits that a character gets when it is spawned.
    standing: Vec<Arc<Edit>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Edit {
    pub(crate) path: Path,
    /// As JSON. With none, a character goes back to what it had before its first edit.
    #[serde(deserialize_with = "Option::deserialize")]
    pub(crate) value: Option<String>,
    /// Whether it is for every character of that kind.
    #[serde(default)]
    everyone: bool,
    #[serde(skip)]
    number: u64,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Outcome {
    /// The value afterwards, as JSON.
    Set(String),
    Error(String),
}

/// One character that an edit was for. It has no outcome until its next call.
#[derive(Serialize)]
pub(crate) struct Reached {
    id: Id,
    name: Arc<str>,
    outcome: Option<Outcome>,
}

impl Store {
    /// Leaves an edit for the character, or for all of its kind, and gives the edit's number.
    pub(crate) fn queue(&mut self, id: Id, edit: Edit) -> Option<u64> {
        let kind = self.characters.get(&id).filter(|it| it.tuning.is_some())?.summary.kind;
        self.edits_taken += 1;
        let edit = Arc::new(Edit { number: self.edits_taken, ..edit });
        let put = |edits: &mut Vec<Arc<Edit>>| {
            edits.retain(|earlier| earlier.path != edit.path);
            edits.push(Arc::clone(&edit));
        };
        for (&own, character) in &mut self.characters {
            let is_meant = own == id || edit.everyone && character.summary.kind == kind;
            if let Some(tuning) = character.tuning.as_mut().filter(|_| is_meant) {
                put(&mut tuning.edits);
            }
        }
        if edit.everyone {
            let standing = &mut self.kinds.entry(kind).or_default().standing;
            put(standing);
            standing.retain(|edit| edit.value.is_some());
        }
        Some(edit.number)
    }

    /// Leaves out those that have gone, or have had a later edit of that setting.
    pub(crate) fn reached_by(&self, number: u64) -> Vec<Reached> {
        let reached = self.characters.iter().filter_map(|(&id, character)| {
            let Tuning { edits, outcomes, .. } = character.tuning.as_ref()?;
            let tried = outcomes.values().find(|(own, _)| *own == number);
            let outcome = tried.map(|(_, outcome)| outcome.clone());
            let is_meant = outcome.is_some() || edits.iter().any(|edit| edit.number == number);
            is_meant.then(|| Reached { id, name: Arc::clone(&character.summary.name), outcome })
        });
        reached.collect()
    }

    fn tuning(&mut self, id: Id) -> Option<&mut Tuning> {
        self.characters.get_mut(&id)?.tuning.as_mut()
    }
}
