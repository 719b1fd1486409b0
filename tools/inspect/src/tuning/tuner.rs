//! The game's side of the settings: it applies the page's edits, and tells the page the values.

use std::any::type_name;
use std::collections::BTreeMap;
use std::sync::Arc;

use multistate::Tunable;
use serde_json::json;

use super::sheet::{Sheet, paths, value_of, without_place};
use super::{Edit, Outcome, Path, Tuning, shape};
use crate::Inspector;
use crate::store::Id;

/// Is told of each setting that has been set, with its value.
type Record<'a, M> = &'a mut dyn FnMut(&M, &str);

/// The methods of a `Tunable` machine, for code that does not know that it is one.
pub(crate) struct Tuner<M> {
    tune: fn(&mut Self, &mut M, Record<'_, M>),
    inspector: Inspector,
    id: Id,
    /// What each edited setting was before its first edit, as JSON.
    originals: BTreeMap<Path, String>,
}

impl<M> Tuner<M> {
    pub(crate) fn tune(&mut self, machine: &mut M, record: Record<'_, M>) {
        (self.tune)(self, machine, record);
    }
}

impl<M: Tunable> Tuner<M> {
    pub(crate) fn new(inspector: &Inspector, id: Id) -> Self {
        let mut store = inspector.store();
        let edits = store.kinds.entry(type_name::<M>()).or_default().standing.clone();
        if let Some(character) = store.characters.get_mut(&id) {
            character.tuning = Some(Tuning { is_wanted: true, edits, ..Tuning::default() });
        }
        Self { tune: Self::serve, inspector: inspector.clone(), id, originals: BTreeMap::new() }
    }

    fn serve(&mut self, machine: &mut M, record: Record<'_, M>) {
        let asked = self.inspector.store().tuning(self.id).map(|tuning| {
            // The edits stay in their queue meanwhile, so that the page finds them in one place or the other.
            (tuning.edits.clone(), std::mem::take(&mut tuning.is_wanted))
        });
        let Some((edits, _)) = asked.filter(|(edits, is_wanted)| *is_wanted || !edits.is_empty())
        else {
            return;
        };
        let outcomes = Vec::from_iter(edits.iter().map(|edit| match self.apply(edit, machine) {
            Ok(value) => {
                record(machine, &format!("{} = {value}", edit.path.join(".")));
                Outcome::Set(value)
            }
            Err(error) => Outcome::Error(error),
        }));
        let sheet = Arc::new(self.sheet(machine));

        let mut store = self.inspector.store();
        let Some(tuning) = store.tuning(self.id) else { return };
        tuning.sheet = Some(sheet);
        for (edit, outcome) in edits.iter().zip(outcomes) {
            tuning.edits.retain(|queued| queued.number != edit.number);
            tuning.outcomes.insert(edit.path.clone(), (edit.number, outcome));
        }
    }

    fn apply(&mut self, edit: &Edit, machine: &mut M) -> Result<String, String> {
        let before = value_of(machine, &edit.path)?;
        let value = edit.value.as_ref().or(self.originals.get(&edit.path)).unwrap_or(&before);
        retune(machine, &edit.path, value)?;
        // A value that cannot be written would take every setting off the page.
        let after = value_of(machine, &edit.path).inspect_err(|_| {
            _ = retune(machine, &edit.path, &before);
        })?;
        if edit.value.is_some() {
            self.originals.entry(edit.path.clone()).or_insert(before);
        } else {
            self.originals.remove(&edit.path);
        }
        Ok(after)
    }

    fn sheet(&self, machine: &mut M) -> Sheet {
        let kind = type_name::<M>();
        let known = self.inspector.store().kinds.get(kind).and_then(|kind| kind.shapes.clone());
        let shapes = known.unwrap_or_else(|| {
            let paths = paths(machine);
            let shapes = Arc::from_iter(paths.iter().map(|path| shape::of(machine, path).into()));
            self.inspector.store().kinds.entry(kind).or_default().shapes = Some(shapes.clone());
            shapes
        });
        Sheet::of(machine, self.inspector.frame(), &shapes, &self.originals)
    }
}

fn retune(machine: &mut impl Tunable, path: &[String], value: &str) -> Result<(), String> {
    let wrap = |inner, name: &String| format!("{{{}:{inner}}}", json!(name));
    let file = path.iter().rfold(value.to_owned(), wrap);
    let result = machine.retune(&mut serde_json::Deserializer::from_str(&file));
    result.map_err(|error| without_place(&error))
}
