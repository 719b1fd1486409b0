//! The build script's output, and what it needs in scope.

// Which of these are used depends on the seeds.
#![allow(unused_imports, dead_code)]
// Conditions are put together from parts, such as `amount % 4` and `> 0`.
#![allow(clippy::manual_is_multiple_of)]

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::checker::{Explore, Explored, explore};
use super::{Compiled, Driven, Inspected, translate};
use crate::declaration::{InnerId, StateId};
use crate::log;
use crate::prize::{Prize, Token};
use crate::record::{Hook, Reply, Site, Status};
use crate::script::{Input, Step, Subject};
use crate::world::{Parcel, World, nowhere};

/// A seed, and a way to make its machine.
pub(crate) type Entry = (u64, fn() -> Box<dyn Subject>);

fn boxed<M: Driven>() -> Box<dyn Subject> {
    Box::new(Compiled(M::at(Default::default(), M::DEFAULT)))
}

fn flow(finishes: bool) -> multistate::Flow {
    if finishes { multistate::Flow::Finish } else { multistate::Flow::Continue }
}

fn taken(result: Option<Prize>) -> Reply {
    Reply::Taken(result.map(|prize| prize.amount()))
}

fn spend(token: Token) -> u32 {
    token.amount
}

fn edited<T: Default>(edit: fn(&mut T)) -> T {
    let mut value = T::default();
    edit(&mut value);
    value
}

fn reload_clone<M: Clone>(machine: &mut M) {
    let clone = machine.clone();
    log::replace_quietly(machine, clone);
}

fn reload_json<M: Serialize + DeserializeOwned>(machine: &mut M) {
    let save = serde_json::to_string(machine).expect("a machine can be saved");
    let loaded = serde_json::from_str(&save).unwrap_or_else(|error| panic!("{error}: {save}"));
    log::replace_quietly(machine, loaded);
}

fn reload_postcard<M: Serialize + DeserializeOwned>(machine: &mut M) {
    let save = postcard::to_allocvec(machine).expect("a machine can be saved");
    log::replace_quietly(machine, postcard::from_bytes(&save).expect("a save opens"));
}

/// The trait of every `view`.
pub(crate) trait Counter {
    fn runs(&self) -> u32;
    fn bump(&mut self);
}

impl Counter for () {
    fn runs(&self) -> u32 {
        0
    }

    fn bump(&mut self) {}
}

include!(concat!(env!("OUT_DIR"), "/machines.rs"));
