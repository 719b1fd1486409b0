use bevy::prelude::*;
use bevy_sprite::{Anchor, Sprite};
use multistate_bevy::multistate_clips::Sheet;
use multistate_bevy::{Clips, ClipsPlugin, Fresh};
use serde_json::json;

use super::{Fencer, after, attack};
use crate::logs;

/// On a canvas of 32 by 32. The last frame is trimmed to its top right quarter.
fn sheet(first_of_lunge: u32, lunge: &str) -> Sheet {
    let whole = |x, duration| json!({ "frame": { "x": x, "y": 0, "w": 32, "h": 32 }, "duration": duration });
    let trimmed = json!({
        "frame": { "x": 64, "y": 0, "w": 16, "h": 16 }, "duration": 250,
        "spriteSourceSize": { "x": 16, "y": 0, "w": 16, "h": 16 }, "sourceSize": { "w": 32, "h": 32 },
    });
    let tag =
        |name, from, to| json!({ "name": name, "from": from, "to": to, "direction": "forward" });
    let file = json!({
        "frames": [whole(0, 100), whole(32, first_of_lunge), trimmed],
        "meta": { "frameTags": [tag("stand", 0, 0), tag(lunge, 1, 2)] },
    });
    Sheet::from_json(file.to_string().as_bytes(), 60).unwrap()
}

fn lunging(sprite: Sprite) -> (App, Entity) {
    let mut app = super::app();
    app.add_plugins(ClipsPlugin::<Fencer>::default());
    let clips = Clips { anchor: Anchor::BOTTOM_CENTER, ..Clips::new(sheet(50, "lunge")) };
    let fencer = app.world_mut().spawn((Fresh::<Fencer>::default(), clips, sprite)).id();
    attack(&mut app, fencer);
    (app, fencer)
}

fn left_edges(ticks: usize, app: &mut App, fencer: Entity) -> Vec<f32> {
    after(ticks, app, |world| world.get::<Sprite>(fencer).unwrap().rect.unwrap().min.x)
}

#[test]
fn each_frame_is_shown_for_its_time_and_again_after_a_rollback() {
    let (mut app, fencer) = lunging(Sprite::default());
    assert_eq!(left_edges(1, &mut app, fencer), [32.0]);
    let saved = app.world().get::<Fencer>(fencer).unwrap().clone();
    let rest = left_edges(18, &mut app, fencer);
    assert_eq!(rest, [&[32.0; 2][..], &[64.0; 15], &[0.0]].concat());

    *app.world_mut().get_mut::<Fencer>(fencer).unwrap() = saved;
    assert_eq!(left_edges(18, &mut app, fencer), rest);
}

#[test]
fn an_atlas_gets_its_index_and_is_changed_only_with_the_frame() {
    let (mut app, fencer) = lunging(Sprite { texture_atlas: Some(default()), ..default() });
    let seen = after(5, &mut app, |world| {
        let sprite = world.entity(fencer).get_ref::<Sprite>().unwrap();
        (sprite.texture_atlas.as_ref().unwrap().index, sprite.rect, sprite.last_changed())
    });
    assert_eq!(
        Vec::from_iter(seen.iter().map(|it| (it.0, it.1))),
        [1, 1, 1, 2, 2].map(|index| (index, None))
    );
    assert_eq!(
        Vec::from_iter(seen.windows(2).map(|pair| pair[0].2 != pair[1].2)),
        [false, false, true, false]
    );
}

#[test]
fn a_trimmed_frame_keeps_its_place_on_the_canvas_either_way_round() {
    for (flip_x, x) in [(false, -0.5), (true, 0.5)] {
        let (mut app, fencer) = lunging(Sprite { flip_x, ..default() });
        let anchors = after(4, &mut app, |world| world.get::<Anchor>(fencer).unwrap().0);
        assert_eq!([anchors[0], anchors[3]], [Vec2::new(0.0, -0.5), Vec2::new(x, -1.5)]);
    }
}

#[test]
fn a_new_sheet_takes_over_in_mid_clip_and_what_it_lacks_is_logged_once() {
    logs::listen();
    let (mut app, fencer) = lunging(Sprite::default());
    left_edges(2, &mut app, fencer);
    app.world_mut().get_mut::<Clips>(fencer).unwrap().sheet = sheet(100, "lunge").into();
    assert_eq!(left_edges(5, &mut app, fencer), [32.0, 32.0, 32.0, 32.0, 64.0]);

    app.world_mut().get_mut::<Clips>(fencer).unwrap().sheet = sheet(100, "lungee").into();
    left_edges(3, &mut app, fencer);
    let [line] = &logs::with("lungee")[..] else { panic!("expected one line") };
    assert!(
        line.ends_with(r#"plays "lunge", but there is no such clip; did you mean "lungee"?"#),
        "{line}"
    );
}
