//! Settings belong to the designer: in a save, those that stood at their defaults follow a patch.

use core::fmt::Display;

use super::fields::{Pair, Settings};
use super::path::Path;
use super::writing::Group;
use crate::Machine;
use crate::save::digest::Digest;
use crate::save::machine::Tuning;
use crate::save::names::Roll;

/// For a machine that says `settings;`.
pub struct Tuned;

impl<M: Machine<States: Clone + Settings>> Tuning<M> for Tuned {
    const EXISTS: bool = true;

    fn each_tuned(states: &M::States, visit: &mut dyn FnMut(&dyn Display)) {
        let keep = &mut |path: &Path<'_>| {
            visit(path);
            true
        };
        states.clone().beside_defaults(&mut Pair { group: None, keep });
    }

    fn refresh(states: &mut M::States, tuned: Option<&Roll>) {
        let (mut fresh, digest) =
            (states.clone(), |states: &M::States| Digest::of(&Group::raw(states)).hash);
        if let Some(tuned) = tuned {
            let keep = &mut |path: &Path<'_>| path.is_spelt_as(&mut |spelling| tuned.has(spelling));
            fresh.beside_defaults(&mut Pair { group: None, keep });
        }
        M::__validate(&mut fresh);
        // Validating may touch other fields too, and a rollback must get back just what it saved.
        if digest(&fresh) != digest(states) {
            *states = fresh;
        }
    }
}
