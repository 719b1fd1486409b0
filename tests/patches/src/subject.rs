//! The states of the random machines, and one way to drive them all.

use std::collections::BTreeSet;

use fastrand::Rng;
use multistate::{CharacterState, Drive, Id, Machine, state_machine};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// It outlives a patch, and fails as soon as a hook is out of turn.
#[derive(Default)]
pub(crate) struct World {
    pub(crate) entered: BTreeSet<u32>,
    pub(crate) story: String,
    mood: u32,
}

impl World {
    /// A state that a patch removes can never be left.
    pub(crate) fn with_only(&self, probes: &[u32]) -> Self {
        let entered = self.entered.iter().copied().filter(|id| probes.contains(id)).collect();
        Self { entered, story: self.story.clone(), mood: self.mood }
    }
}

#[derive(CharacterState, Serialize, Deserialize)]
#[state(context = World, can_enter, on_enter, on_exit)]
pub(crate) struct Probe(pub(crate) u32);

impl Probe {
    fn can_enter(&self, world: &World) -> bool {
        world.mood >> (self.0 % 32) & 1 == 1
    }

    fn on_enter(&mut self, world: &mut World) {
        assert!(world.entered.insert(self.0), "{} is entered twice in {}", self.0, world.story);
    }

    fn on_exit(&mut self, world: &mut World) {
        assert!(world.entered.remove(&self.0), "{} is left twice in {}", self.0, world.story);
    }
}

#[derive(CharacterState, Default, Serialize, Deserialize)]
pub(crate) struct Base;

state_machine! {
    #[derive(Serialize, Deserialize)]
    pub(crate) machine Lamp(world: World) {
        states { Lit: Probe { Steady: (), Flicker: () } }
        default Steady;
        on tick { Steady after(2) => Flicker }
    }
}

pub(crate) const fn lamp(id: u32) -> LampStates {
    LampStates { lit: Probe(id), steady: (), flicker: () }
}

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Json,
    Ron,
    Postcard,
}

pub(crate) trait Events: Machine {
    /// The first leads to the state with this id, if that takes an event.
    fn events(which: u32) -> Vec<Self::Event>;
}

pub(crate) trait Subject {
    fn leaf(&self) -> &'static str;
    fn play(&mut self, dice: &mut Rng, world: &mut World);
    fn stop(&mut self, world: &mut World);
    fn save(&self, format: Format) -> Vec<u8>;
}

impl<M: Drive<World> + Events + Serialize> Subject for M {
    fn leaf(&self) -> &'static str {
        self.current().name()
    }

    fn play(&mut self, dice: &mut Rng, world: &mut World) {
        world.mood = dice.u32(..) | dice.u32(..);
        match dice.u8(..8) {
            0..3 => _ = self.force_set(*dice.choice(M::Target::ALL).expect("a target"), world),
            3 => _ = self.handle(dice.choice(M::events(0)).expect("an event"), world),
            4 => (0..12)
                .for_each(|_| _ = self.handle(M::events(dice.u32(..40)).swap_remove(0), world)),
            _ => _ = self.tick_by(dice.u32(..4), world),
        }
    }

    fn stop(&mut self, world: &mut World) {
        multistate::stop(self, world);
    }

    fn save(&self, format: Format) -> Vec<u8> {
        match format {
            Format::Json => serde_json::to_vec(self).unwrap(),
            Format::Ron => ron::to_string(self).unwrap().into_bytes(),
            Format::Postcard => postcard::to_allocvec(self).unwrap(),
        }
    }
}

pub(crate) struct Leaf {
    pub(crate) id: u32,
    pub(crate) name: &'static str,
    pub(crate) stands_in_for: &'static [u32],
    pub(crate) has_data: bool,
}

type Loaded = Result<Box<dyn Subject>, String>;

pub(crate) struct Release {
    pub(crate) source: &'static str,
    /// Those that made it from the one before.
    pub(crate) patches: &'static [&'static str],
    pub(crate) leaves: &'static [Leaf],
    pub(crate) probes: &'static [u32],
    pub(crate) start: fn(&mut World) -> Box<dyn Subject>,
    pub(crate) load: fn(Format, &[u8]) -> Loaded,
}

impl Release {
    pub(crate) const fn of<M>(
        source: &'static str,
        patches: &'static [&'static str],
        leaves: &'static [Leaf],
        probes: &'static [u32],
    ) -> Self
    where
        M: Drive<World, States: Default> + Subject + DeserializeOwned + 'static,
    {
        Self {
            source,
            patches,
            leaves,
            probes,
            start: |world| Box::new(M::new(Default::default(), world)),
            load: load::<M>,
        }
    }

    pub(crate) fn leaf_of(&self, machine: &dyn Subject) -> &'static Leaf {
        self.leaves.iter().find(|leaf| leaf.name == machine.leaf()).expect("a leaf of this release")
    }
}

fn load<M: Subject + DeserializeOwned + 'static>(format: Format, save: &[u8]) -> Loaded {
    let machine: M = match format {
        Format::Json => serde_json::from_slice(save).map_err(|error| error.to_string()),
        Format::Ron => ron::de::from_bytes(save).map_err(|error| error.to_string()),
        Format::Postcard => postcard::from_bytes(save).map_err(|error| error.to_string()),
    }?;
    Ok(Box::new(machine))
}
