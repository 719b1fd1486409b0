//! How a machine says which clip each of its leaves plays.

use multistate::Timed;

use crate::checking::Rehearsal;

/// A machine whose leaves play clips.
///
/// ```
/// use multistate_clips::{Animated, Stage};
///
/// multistate::state_machine! {
///     machine Legs {
///         #[derive(Default)]
///         states { Stand: (), Run: () }
///         timed;
///         default Stand;
///     }
/// }
///
/// multistate::state_machine! {
///     machine Soldier {
///         #[derive(Default)]
///         states { Alive: () runs(legs: Legs), Dead: () }
///         timed;
///         default Alive;
///     }
/// }
///
/// impl Animated for Legs {
///     fn animate(&self, leaf: LegsStateId, stage: &mut Stage<'_>) {
///         stage.play(leaf.name()).fade(6);
///     }
/// }
///
/// impl Animated for Soldier {
///     fn animate(&self, leaf: SoldierStateId, stage: &mut Stage<'_>) {
///         match leaf {
///             SoldierStateId::Alive => stage.show(&self.states().legs),
///             SoldierStateId::Dead => stage.play("Fall"),
///         };
///     }
/// }
///
/// let mut clips = Vec::new();
/// multistate_clips::playing(&Soldier::new(SoldierStates::default()), |part| clips.push(part.clip.to_owned()));
/// assert_eq!(clips, ["Stand"]);
/// ```
pub trait Animated: Timed {
    /// Says what `leaf` shows. A check asks this of every leaf, so go by `leaf` and not by `current()`.
    fn animate(&self, leaf: Self::StateId, stage: &mut Stage<'_>);
}

/// One clip that a machine is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part<'a> {
    /// Its name.
    pub clip: &'a str,
    /// The tick of it to show, counted from 0. It is the latest that the machine has covered.
    pub tick: u32,
    /// How many ticks it takes to fade in.
    pub fade: u32,
}

/// Visits each clip that the machine is playing, for an engine that has the clips itself.
pub fn playing<M: Animated>(machine: &M, mut visit: impl FnMut(Part<'_>)) {
    perform(machine, &mut visit);
}

fn perform<M: Animated>(machine: &M, visit: &mut dyn FnMut(Part<'_>)) {
    // By updates, the clock has already moved on from the frame that was updated.
    let tick = machine.elapsed().saturating_sub(M::GRAPH.is_timed_by_updates().into());
    machine.animate(machine.current(), &mut Stage(Audience::Game { tick, visit }));
}

/// Hears what one leaf shows. Each call adds a layer. See [`Animated`].
pub struct Stage<'a>(pub(crate) Audience<'a>);

pub(crate) enum Audience<'a> {
    Game { tick: u32, visit: &'a mut dyn FnMut(Part<'_>) },
    Check(&'a mut dyn Rehearsal),
}

impl<'a> Stage<'a> {
    /// The leaf plays this clip, from when it was entered.
    pub fn play<'s>(&'s mut self, clip: &'s str) -> Cue<'s, 'a> {
        self.play_if(true, clip)
    }

    /// The same for one of several, such as a walk or a run. A check looks for it either way.
    pub fn play_if<'s>(&'s mut self, is_shown: bool, clip: &'s str) -> Cue<'s, 'a> {
        if let Audience::Check(rehearsal) = &mut self.0 {
            rehearsal.plays(clip);
        }
        Cue { stage: self, clip: Some(clip), is_shown, fade: 0 }
    }

    /// The leaf shows whatever this inner machine does.
    pub fn show<'s, M: Animated>(&'s mut self, machine: &M) -> Cue<'s, 'a> {
        match &mut self.0 {
            Audience::Game { visit, .. } => perform(machine, *visit),
            Audience::Check(rehearsal) => rehearsal.shows(&|names| names.of_machine(machine)),
        }
        Cue { stage: self, clip: None, is_shown: false, fade: 0 }
    }
}

/// More about a clip that has just been named. After [`Stage::show`] it says nothing.
pub struct Cue<'s, 'a> {
    stage: &'s mut Stage<'a>,
    clip: Option<&'s str>,
    is_shown: bool,
    fade: u32,
}

impl Cue<'_, '_> {
    /// Has a check see to it that the clip has a marker, window or box of this name. It finds by itself
    /// those that are written out in the machine's timers, as in `marker("hit")`.
    pub fn needs(self, name: &str) -> Self {
        if let (Audience::Check(rehearsal), Some(clip)) = (&mut self.stage.0, self.clip) {
            rehearsal.needs(clip, name);
        }
        self
    }

    /// For skeletal animation: how many ticks the clip takes to fade in.
    pub fn fade(mut self, ticks: u32) -> Self {
        self.fade = ticks;
        self
    }
}

impl Drop for Cue<'_, '_> {
    fn drop(&mut self) {
        if let (Audience::Game { tick, visit }, Some(clip), true) =
            (&mut self.stage.0, self.clip, self.is_shown)
        {
            visit(Part { clip, tick: *tick, fade: self.fade });
        }
    }
}
