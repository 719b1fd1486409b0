//! The entries and exits that a patch leaves owing, which the machine's next call makes up for.
//!
//! A save lists all that has been entered and not yet left. A patch can put its leaf under another
//! parent, give it a stand-in, or change which inner machines run there.

use super::names::{Roll, Spelling};
use crate::Restart;
use crate::storage::layout::Layout;
use crate::storage::marks::{Debtor, Mark, Marks};
use crate::storage::position::Position;
use crate::storage::stores::Array;

fn debtors<I: Layout>() -> impl Iterator<Item = Debtor> + Clone {
    let (parents, machines) =
        ((0..I::PARENTS.len()).map(Debtor::Parent), (0..I::MACHINES.len()).map(Debtor::Machine));
    parents.chain([Debtor::Leaf]).chain(machines)
}

fn index_of<I: Layout>(mark: Mark) -> Option<usize> {
    I::Marks::ALL.iter().position(|&(_, kind)| kind == mark)
}

fn pauses<I: Layout>(inner: usize) -> bool {
    I::MACHINES[inner].restart == Restart::Pause
}

impl<I: Layout, T> Position<I, T> {
    pub(super) fn entered(&self) -> impl Iterator<Item = &'static str> + Clone {
        let owes = |debtor| {
            index_of::<I>(Mark::Owed(debtor)).is_some_and(|index| self.marks.get(index) != 0)
        };
        debtors::<I>()
            .filter(move |&debtor| self.should_be_entered(debtor) != owes(debtor))
            .map(|debtor| self.name_of(debtor))
    }

    /// `entered` is the save's list. One of format 2 has none, but shows an inner machine to be new by
    /// its `fields`.
    pub(super) fn note_debts(&mut self, entered: Option<&Roll>, fields: Option<&Roll>) {
        let mut is_behind = false;
        for debtor in debtors::<I>() {
            let name = self.name_of(debtor);
            let was_entered = match (entered, fields, debtor) {
                // A leaf that the save has a field for is not one that it knows by another name.
                (Some(entered), Some(fields), Debtor::Leaf)
                    if fields.surely_has(Spelling::of(name)) =>
                {
                    entered.has(Spelling::of(name))
                }
                (Some(entered), ..) => entered.has_any_name_of::<I>(name),
                (None, Some(fields), Debtor::Machine(_))
                    if I::FILLED_IN.contains(&name) && !fields.has_any_name_of::<I>(name) =>
                {
                    false
                }
                _ => self.should_be_entered(debtor),
            };
            if let Debtor::Machine(inner) = debtor
                && pauses::<I>(inner)
            {
                self.started.as_mut_slice()[Self::place_in_started(inner)] = was_entered;
            }
            if let Some(index) = index_of::<I>(Mark::Owed(debtor)) {
                let owes = was_entered != self.should_be_entered(debtor);
                self.marks.set(index, owes.into());
                is_behind |= owes;
            }
        }
        if let Some(index) = index_of::<I>(Mark::Behind) {
            self.marks.set(index, is_behind.into());
        }
    }

    fn name_of(&self, debtor: Debtor) -> &'static str {
        match debtor {
            Debtor::Leaf => self.leaf.name(),
            Debtor::Parent(parent) => I::PARENTS[parent].name(),
            Debtor::Machine(inner) => I::MACHINES[inner].name,
        }
    }

    fn should_be_entered(&self, debtor: Debtor) -> bool {
        match debtor {
            Debtor::Leaf => true,
            Debtor::Parent(parent) => I::PARENTS[parent].contains(self.leaf),
            Debtor::Machine(inner) => {
                I::MACHINES[inner].host.contains(self.leaf)
                    || pauses::<I>(inner) && self.has_started(inner)
            }
        }
    }
}
