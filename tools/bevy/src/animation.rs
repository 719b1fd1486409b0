//! Drives an `AnimationPlayer` from a machine's state and clock.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use bevy_animation::AnimationPlayer;
use bevy_animation::graph::AnimationNodeIndex;
use bevy_app::{AnimationSystems, App, Plugin, PostUpdate};
use bevy_ecs::prelude::*;
use multistate_clips::{Animated, check_names, playing};

use crate::MachineComponent;

/// The nodes of an animation graph that a machine's clips stand for. It goes on the machine's entity.
///
/// It is checked against the machine, and each clip that it lacks is logged as an error.
///
/// ```
#[doc = include_str!("door.md")]
#[doc = include_str!("animated_door.md")]
/// # let (rattle, swing, hinge) = (1.into(), 2.into(), Entity::PLACEHOLDER);
/// app.add_plugins((MachinePlugin::<Door>::new(), PosesPlugin::<Door>::default()));
/// let poses = Poses::new(64).looped("Shut", rattle, 2.0).once("Open", swing, 0.5).player(hinge);
/// app.world_mut().spawn((Fresh::<Door>::default(), poses));
/// ```
#[derive(Component, Clone, Debug)]
pub struct Poses {
    ticks_per_second: u32,
    clips: BTreeMap<String, Pose>,
    #[entities]
    player: Option<Entity>,
    /// Only fades go by this, so a rollback need not restore it.
    fade: Fade,
}

#[derive(Clone, Copy, Debug)]
struct Pose {
    node: AnimationNodeIndex,
    seconds: f32,
    loops: bool,
}

#[derive(Clone, Debug, Default)]
struct Fade {
    shown: Vec<AnimationNodeIndex>,
    /// Each that is on its way out, with the weight that it had.
    leaving: Vec<(AnimationNodeIndex, f32)>,
}

impl Poses {
    /// With no clips yet, for a machine whose clock counts this many in a second.
    #[must_use]
    pub fn new(ticks_per_second: u32) -> Self {
        Self {
            ticks_per_second: ticks_per_second.max(1),
            clips: BTreeMap::new(),
            player: None,
            fade: Fade::default(),
        }
    }

    /// Adds a clip that holds its last pose. `seconds` is its `AnimationClip`'s duration.
    #[must_use]
    pub fn once(mut self, clip: impl Into<String>, node: AnimationNodeIndex, seconds: f32) -> Self {
        self.clips.insert(clip.into(), Pose { node, seconds, loops: false });
        self
    }

    /// Adds one that starts again at its end.
    #[must_use]
    pub fn looped(
        mut self,
        clip: impl Into<String>,
        node: AnimationNodeIndex,
        seconds: f32,
    ) -> Self {
        self.clips.insert(clip.into(), Pose { node, seconds, loops: true });
        self
    }

    /// The `AnimationPlayer` is on this entity, as in a glTF scene, and not on the machine's own.
    #[must_use]
    pub fn player(self, player: Entity) -> Self {
        Self { player: Some(player), ..self }
    }

    /// For `lasts(..)`: how many ticks the clip takes, or 0 if there is none of that name.
    #[must_use]
    pub fn length(&self, clip: &str) -> u32 {
        self.clips
            .get(clip)
            .map_or(0, |pose| (pose.seconds * self.ticks_per_second as f32).round() as u32)
    }

    fn drive(&mut self, machine: &impl Animated, player: &mut AnimationPlayer) {
        let (mut shown, mut least_weight) = (Vec::new(), 1.0_f32);
        playing(machine, |part| {
            let Some(&Pose { node, seconds, loops }) = self.clips.get(part.clip) else { return };
            let (time, end) =
                (f64::from(part.tick) / f64::from(self.ticks_per_second), f64::from(seconds));
            let time = if loops && end > 0.0 { time % end } else { time.min(end) };
            let weight = ((part.tick as f32 + 1.0) / (part.fade as f32 + 1.0)).min(1.0);
            // Paused, so that nothing but the machine's clock moves it.
            player.play(node).pause().set_seek_time(time as f32).set_weight(weight);
            least_weight = least_weight.min(weight);
            shown.push(node);
        });
        self.fade.follow(shown, 1.0 - least_weight, player);
    }
}

impl Fade {
    fn follow(
        &mut self,
        shown: Vec<AnimationNodeIndex>,
        share_left: f32,
        player: &mut AnimationPlayer,
    ) {
        if shown != self.shown {
            let earlier = self.shown.iter().chain(self.leaving.iter().map(|(node, _)| node));
            let weighed = |&node| Some((node, player.animation(node)?.weight()));
            self.leaving =
                earlier.filter(|node| !shown.contains(node)).filter_map(weighed).collect();
            self.shown = shown;
        }
        self.leaving.retain(|&(node, weight)| {
            match player.animation_mut(node).filter(|_| share_left > 0.0) {
                Some(animation) => _ = animation.set_weight(weight * share_left),
                None => _ = player.stop(node),
            }
            share_left > 0.0
        });
    }
}

/// Poses each machine of the type `M` that has [`Poses`], in `PostUpdate`, before Bevy's animation.
///
/// A clip is held at the time of the machine's clock. While it fades in, the one before keeps its last pose.
pub struct PosesPlugin<M>(PhantomData<fn() -> M>);

impl<M> Default for PosesPlugin<M> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<M: MachineComponent + Animated> Plugin for PosesPlugin<M> {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, pose::<M>.before(AnimationSystems));
    }
}

fn pose<M: MachineComponent + Animated>(
    mut posed: Query<(Entity, Ref<M>, &mut Poses)>,
    mut players: Query<&mut AnimationPlayer>,
) {
    for (entity, machine, mut poses) in &mut posed {
        if (machine.is_added() || poses.is_changed())
            && let Err(error) = check_names(&*machine, poses.clips.keys().map(String::as_str))
        {
            log::error!("the poses of {entity} do not fit its machine: {error}");
        }
        // A scene's player comes when the scene has loaded.
        if let Ok(mut player) = players.get_mut(poses.player.unwrap_or(entity)) {
            poses.bypass_change_detection().drive(&*machine, &mut player);
        }
    }
}
