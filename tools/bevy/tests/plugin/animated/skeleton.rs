//! Bevy's own animation runs here, and moves a bone.

use bevy::prelude::*;
use bevy_animation::prelude::*;
use bevy_animation::{AnimatedBy, AnimationPlugin, AnimationTargetId, animated_field};
use multistate_bevy::{Fresh, Poses, PosesPlugin};

use super::{Fencer, after, attack};
use crate::logs;

/// At 10 ticks a second. In `stand` the bone's x is the tick, in rounds of 4, and in `lunge` it is 100 more, up to 105.
fn fencer(lunge: &str) -> (App, Entity, Entity) {
    let mut app = super::app();
    app.add_plugins((
        crate::sentry::threads(),
        AssetPlugin::default(),
        AnimationPlugin,
        PosesPlugin::<Fencer>::default(),
    ));
    app.init_resource::<Time>();
    let (world, target) = (app.world_mut(), AnimationTargetId::from_name(&Name::new("bone")));
    let clips = [(0.0, 0.4), (100.0, 0.5)].map(|(from, seconds)| {
        let keys = [(0.0, Vec3::X * from), (seconds, Vec3::X * (from + 10.0 * seconds))];
        let curve = AnimatableKeyframeCurve::new(keys).unwrap();
        let mut clip = AnimationClip::default();
        clip.add_curve_to_target(
            target,
            AnimatableCurve::new(animated_field!(Transform::translation), curve),
        );
        world.resource_mut::<Assets<AnimationClip>>().add(clip)
    });
    let (graph, nodes) = AnimationGraph::from_clips(clips);
    let graph = AnimationGraphHandle(world.resource_mut::<Assets<AnimationGraph>>().add(graph));
    let player = world.spawn((AnimationPlayer::default(), graph)).id();
    let bone = world.spawn((Transform::default(), target, AnimatedBy(player))).id();
    // Bevy prepares a graph in the frame after it was added.
    after(2, &mut app, |_| ());

    let poses =
        Poses::new(10).looped("stand", nodes[0], 0.4).once(lunge, nodes[1], 0.5).player(player);
    assert_eq!(poses.length(lunge), 5);
    let fencer = app.world_mut().spawn((Fresh::<Fencer>::default(), poses)).id();
    (app, fencer, bone)
}

/// To a hundredth.
fn places(ticks: usize, app: &mut App, bone: Entity) -> Vec<f32> {
    after(ticks, app, |world| {
        (world.get::<Transform>(bone).unwrap().translation.x * 100.0).round() / 100.0
    })
}

#[test]
fn the_bone_goes_by_the_clock_fades_and_follows_a_rollback() {
    let (mut app, fencer, bone) = fencer("lunge");
    assert_eq!(places(4, &mut app, bone), [0.0, 1.0, 2.0, 3.0]);
    assert_eq!(places(3, &mut app, bone)[1..], [1.0, 2.0]);
    let standing = app.world().get::<Fencer>(fencer).unwrap().clone();

    attack(&mut app, fencer);
    // A quarter, a half and three quarters of the way from 2.
    assert_eq!(places(8, &mut app, bone), [26.5, 51.5, 77.0, 103.0, 104.0, 105.0, 105.0, 105.0]);

    *app.world_mut().get_mut::<Fencer>(fencer).unwrap() = standing;
    assert_eq!(places(1, &mut app, bone), [3.0]);
    let mut players = app.world_mut().query::<&AnimationPlayer>();
    assert_eq!(players.single(app.world()).unwrap().playing_animations().count(), 1);
}

#[test]
fn a_clip_with_no_node_is_logged_once() {
    logs::listen();
    let (mut app, fencer, bone) = fencer("plunge");
    attack(&mut app, fencer);
    places(3, &mut app, bone);
    assert_eq!(logs::with(r#"did you mean "plunge"?"#).len(), 1);
}
