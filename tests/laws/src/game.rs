//! Drives any of the random machines by a script.

use crate::world::{Input, Name, Note, World};
use fastrand::Rng;
use serde::{Serialize, de::DeserializeOwned};
use std::{mem, panic};

const SCRIPTS_FOR_EACH_CASE: u64 = 40;

pub(crate) type Spawn = fn() -> Box<dyn Subject>;

/// What one seed generated.
pub(crate) struct Case {
    pub(crate) seed: u64,
    pub(crate) declaration: &'static str,
    pub(crate) top: Spawn,
    /// The same behaviour, hosted.
    pub(crate) shell: Option<Spawn>,
}

impl Case {
    pub(crate) fn says(&self, word: &str) -> bool {
        self.declaration.contains(word)
    }

    pub(crate) fn has_dice_or_cooldowns(&self) -> bool {
        self.says("random") || self.says("cooldown")
    }
}

/// Tries a property on each case with many scripts, and prints the case that breaks it.
pub(crate) fn check<'a>(cases: impl IntoIterator<Item = &'a Case>, property: fn(&Case, &mut Rng)) {
    for case in cases {
        for script in 0..SCRIPTS_FOR_EACH_CASE {
            if let Err(failure) =
                panic::catch_unwind(|| property(case, &mut Rng::with_seed(script)))
            {
                eprintln!(
                    "machine seed {}, script seed {script}:\n{}",
                    case.seed, case.declaration
                );
                panic::resume_unwind(failure);
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Act {
    Tick(u32),
    Send(Input),
    SetFlags(u8),
    SetScale(f32),
    Start,
    Stop,
    Reload,
}

pub(crate) fn random_script(rng: &mut Rng, length: usize) -> Vec<Act> {
    let act = |_| match rng.u8(..20) {
        0..8 => Act::Tick(1),
        8..11 => Act::Tick(rng.u32(..9)),
        11..17 => {
            Act::Send(rng.choice([Input::Jab, Input::Kick, Input::Poke, Input::Toggle]).unwrap())
        }
        17..19 => Act::SetFlags(rng.u8(..16)),
        _ => Act::SetScale(rng.choice([0.0, 0.3, 1.0, 1.0, 2.5]).unwrap()),
    };
    (0..length).map(act).collect()
}

/// The `previous()` and `next()` of a returned `Change`.
pub(crate) type Returned = Option<(Option<Name>, Name)>;

/// A machine with its type erased, so that each test is compiled once.
pub(crate) trait Subject {
    fn call(&mut self, act: Act, world: &mut World) -> Returned;
    fn leaf(&self) -> Name;
    fn clock(&self) -> u32;
    fn has_finished(&self) -> bool;
    fn due(&self, world: &World) -> Option<u32>;
    fn copy(&self) -> Box<dyn Subject>;
}

pub(crate) fn saved_and_loaded<M: Serialize + DeserializeOwned>(machine: &M) -> M {
    let save = serde_json::to_string(machine).unwrap();
    serde_json::from_str(&save).unwrap_or_else(|error| panic!("{error}: {save}"))
}

macro_rules! subject {
    ($machine:ident, $reload:path) => {
        impl Subject for $machine {
            fn call(&mut self, act: Act, world: &mut World) -> Returned {
                let change = match act {
                    Act::Tick(step) => self.tick_by(step, world),
                    Act::Send(input) => self.handle(input, world).change(),
                    Act::Start => Some(multistate::start(self, world)),
                    Act::Stop => {
                        multistate::stop(self, world);
                        None
                    }
                    Act::Reload => {
                        *self = $reload(&*self);
                        None
                    }
                    Act::SetFlags(_) | Act::SetScale(_) => None,
                };
                change
                    .map(|change| (change.previous().map(|leaf| leaf.name()), change.next().name()))
            }

            fn leaf(&self) -> Name {
                self.current().name()
            }

            fn clock(&self) -> u32 {
                self.elapsed()
            }

            fn has_finished(&self) -> bool {
                self.is_finished()
            }

            fn due(&self, world: &World) -> Option<u32> {
                multistate::due_in(self, world)
            }

            fn copy(&self) -> Box<dyn Subject> {
                Box::new(self.clone())
            }
        }
    };
}
pub(crate) use subject;

pub(crate) struct Game {
    pub(crate) machine: Box<dyn Subject>,
    pub(crate) world: World,
}

impl Game {
    /// The machine stands in its default, and no hook has run.
    pub(crate) fn new(spawn: Spawn) -> Self {
        Self { machine: spawn(), world: World::new() }
    }

    pub(crate) fn started(spawn: Spawn) -> Self {
        let mut game = Self::new(spawn);
        game.act(Act::Start);
        game
    }

    pub(crate) fn act(&mut self, act: Act) -> (Returned, Vec<Note>) {
        match act {
            Act::SetFlags(flags) => self.world.flags = flags,
            Act::SetScale(scale) => self.world.scale = scale,
            _ => {}
        }
        (self.machine.call(act, &mut self.world), mem::take(&mut self.world.notes))
    }

    pub(crate) fn play(&mut self, script: impl IntoIterator<Item = Act>) -> Vec<Note> {
        script.into_iter().flat_map(|act| self.act(act).1).collect()
    }
}
