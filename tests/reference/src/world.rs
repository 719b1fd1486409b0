//! The context of every random machine. It stands in for a game's rules, and logs each call.
//!
//! Answers are hashes, not draws from a stream: asking changes nothing, as the rules demand of
//! guards and conditions. Whatever may write to the context stirs it, so that code which runs too
//! early or too late, or is given the wrong context, gets other answers.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use serde::{Deserialize, Serialize};

use crate::log;
use crate::prize::Prize;
use crate::random::Random;
use crate::record::{Call, Change, Hook, Reply, Site, Timing};

/// As many as hosts are nested.
const ROOMS: usize = 3;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct World {
    /// 0 only for `nowhere`, which never changes.
    mood: u64,
    /// The context of machines that are run `with world.rooms[0]`.
    pub(crate) rooms: Vec<World>,
}

/// What a machine with no context uses in place of one.
pub(crate) fn nowhere() -> World {
    World { mood: 0, rooms: Vec::new() }
}

impl World {
    pub(crate) fn new(mood: u64) -> Self {
        let around =
            |inner, depth: u64| vec![Self { mood: (mood ^ (depth << 8)) | 1, rooms: inner }];
        (0..=ROOMS as u64).fold(Vec::new(), around).remove(0)
    }

    /// The body of every guard.
    pub(crate) fn ask(
        &self,
        hook: Hook,
        site: Site,
        runs: u32,
        change: Option<Change>,
        time: Option<Timing>,
    ) -> bool {
        log::write(Call::Hook { hook, site, runs, change, time, mood: self.mood as u8 });
        let next = change.map_or(0, |change| change.next.0);
        self.hash(&[hook as u64, site.state as u64, next as u64]) % 100 < 62
    }

    /// The body of `on_enter`, `on_exit` and `update`.
    pub(crate) fn run(
        &mut self,
        hook: Hook,
        site: Site,
        runs: &mut u32,
        change: Option<Change>,
        time: Option<Timing>,
    ) {
        log::write(Call::Hook { hook, site, runs: *runs, change, time, mood: self.mood as u8 });
        *runs += 1;
        self.stir(site.state as u64);
    }

    /// The body of an arm's block, and of `observe`.
    pub(crate) fn block(&mut self, tag: u32, read: u32, change: Option<Change>) {
        log::write(Call::Block { tag, read, change });
        self.stir(tag.into());
    }

    /// Whether the `update` that has just run returns `Flow::Finish`.
    pub(crate) fn finishes(&self) -> bool {
        self.hash(&[]) % 100 < 20
    }

    pub(crate) fn trips(&self) -> bool {
        self.hash(&[]) % 100 < 30
    }

    /// Panics if the world `trips`, with no message.
    pub(crate) fn trip(&self) {
        if self.trips() {
            resume_unwind(Box::new(Tripped));
        }
    }

    /// A number from 0 to 3, and 0 half of the time. It is not logged, because the rules leave open
    /// how often an arm's expressions are evaluated.
    pub(crate) fn die(&self, die: u32) -> u32 {
        (self.hash(&[die.into()]) % 6).saturating_sub(2) as u32
    }

    /// Like `die`, for a `lasts` or a timer. The rules leave open when those are read, too.
    pub(crate) fn steady(&self, die: u32) -> u32 {
        (steady_hash(die) % 5).saturating_sub(1) as u32
    }

    /// The factor of a `time_scale`, which is as steady.
    pub(crate) fn factor(&self, die: u32) -> f32 {
        const RARE: [f32; 6] = [0.0, 0.0, -1.0, f32::NAN, 1e-9, f32::INFINITY];
        const USUAL: [f32; 8] = [1.0, 1.0, 0.5, 1.0 / 3.0, 0.7, 1.5, 2.0, 3.25];
        let mut random = Random::new(steady_hash(die));
        if random.percent(25) { random.pick(&RARE) } else { random.pick(&USUAL) }
    }

    /// Logs that an expression was read.
    pub(crate) fn read(&self, tag: u32, value: u32) -> u32 {
        log::write(Call::Read { tag });
        value
    }

    /// What an `if let` matches. It must be read once, since a hook may change the answer.
    pub(crate) fn find(&self, tag: u32, value: u32) -> Option<u32> {
        Some(self.read(tag, value)).filter(|&value| value > 0)
    }

    /// A score or weight.
    pub(crate) fn figure(&self, tag: u32) -> f32 {
        const FIGURES: [f32; 12] =
            [0.0, -1.0, f32::NAN, f32::INFINITY, f32::MAX, 0.1, 0.5, 1.0, 1.0, 1.5, 2.0, 3.25];
        log::write(Call::Read { tag });
        FIGURES[self.hash(&[tag.into()]) as usize % FIGURES.len()]
    }

    pub(crate) fn parcel(&self) -> Parcel {
        let mood = self.hash(&[]);
        let amount = (mood % 1000) as u32;
        log::write(Call::Made { amount });
        Parcel { amount, world: Self::new(mood) }
    }

    pub(crate) fn prize(&self) -> Prize {
        Prize::new((self.hash(&[]) % 1000) as u32)
    }

    pub(crate) fn stir(&mut self, with: u64) {
        if self.mood != 0 {
            self.mood = self.hash(&[with]) | 1;
        }
    }

    /// The step counts, or a machine whose guards all refuse would be stuck with those answers.
    fn hash(&self, parts: &[u64]) -> u64 {
        let start = Random::new(self.mood ^ log::step()).next();
        parts.iter().fold(start, |hash, part| Random::new(hash ^ part).next())
    }
}

/// Holds for a few steps, so that a state sometimes sees one duration for its whole stay.
fn steady_hash(die: u32) -> u64 {
    Random::new(Random::new(log::step() / 4).next() ^ u64::from(die)).next()
}

/// What `World::trip` panics with.
struct Tripped;

/// Makes a call that may `trip`. Any other panic goes on.
pub(crate) fn catch_trip(call: impl FnOnce() -> Reply) -> Reply {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| match panic.is::<Tripped>() {
        true => Reply::Tripped,
        false => resume_unwind(panic),
    })
}

/// The data of every leaf that has some.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Parcel {
    pub(crate) amount: u32,
    /// The context of machines that are run `with Host.world`.
    pub(crate) world: World,
}

impl Drop for Parcel {
    fn drop(&mut self) {
        log::write(Call::DataDropped { amount: self.amount });
    }
}
