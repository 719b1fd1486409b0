use multistate::platformer::{Clip, PlayerStateId, WallSlide};

use crate::body::{Body, DT, WALL_ON_LEFT, WALL_ON_RIGHT, assert_near, normal_at};
use crate::game::Game;

multistate::state_machine! {
    machine Alone(body: Body) {
        #[derive(Default)]
        states { Rest: (), WallSlide }
        default Rest;
    }
}

const RIGHT: f32 = 1.0;
const LEFT: f32 = -1.0;

fn may_enter_at(angle: f32, body: &Body) -> bool {
    let mut states = AloneStates::default();
    states.wall_slide.angle = angle;
    Alone::at(states, AloneTarget::Rest).can_set(AloneTarget::WallSlide, body).is_ok()
}

fn may_enter(body: &Body) -> bool {
    may_enter_at(40.0, body)
}

fn pushing(stick: f32, normal: [f32; 2]) -> Body {
    Body { stick: [stick, 0.0], normals: vec![normal], ..Body::sliding() }
}

fn after_one_update(mut body: Body) -> Body {
    Alone::at(AloneStates::default(), AloneTarget::WallSlide).tick(&mut body);
    body
}

#[test]
fn accepts_normals_within_forty_degrees() {
    let table = [
        (RIGHT, &[140.0, 180.0, 220.0][..], [139.0, 221.0, 0.0, 90.0]),
        (LEFT, &[0.0, 40.0, 320.0, 359.9][..], [41.0, 319.0, 180.0, 90.0]),
    ];
    for (stick, accepted, refused) in table {
        for &degrees in accepted {
            assert!(may_enter(&pushing(stick, normal_at(degrees))), "{stick}, {degrees}°");
        }
        for degrees in refused {
            assert!(!may_enter(&pushing(stick, normal_at(degrees))), "{stick}, {degrees}°");
        }
    }
}

#[test]
fn both_ends_count_at_every_angle() {
    for angle in (0..=90u8).map(f32::from) {
        for (stick, centre) in [(RIGHT, 180.0), (LEFT, 0.0), (LEFT, 360.0)] {
            let accepts = |lean| may_enter_at(angle, &pushing(stick, normal_at(centre + lean)));
            assert!(accepts(angle) && accepts(-angle), "{angle}° around {centre}°");
            assert!(!accepts(angle + 0.01) && !accepts(-angle - 0.01), "{angle}° around {centre}°");
        }
    }
}

#[test]
fn left_and_right_are_mirror_images() {
    for tenths in 0..3600u16 {
        let [x, y] = normal_at(f32::from(tenths) / 10.0);
        assert_eq!(may_enter(&pushing(RIGHT, [x, y])), may_enter(&pushing(LEFT, [-x, y])));
    }
}

#[test]
fn a_normal_may_have_any_length() {
    for length in [1e-30, 0.01, 250.0, 1e30] {
        let scaled = |degrees| normal_at(degrees).map(|axis| axis * length);
        assert!(may_enter(&pushing(RIGHT, scaled(140.0))), "{length}");
        assert!(!may_enter(&pushing(RIGHT, scaled(139.0))), "{length}");
    }
}

#[test]
fn a_zero_or_nan_normal_is_no_wall() {
    let nan = f32::NAN;
    for normal in [[0.0, 0.0], [-0.0, 0.0], [nan, 0.0], [-1.0, nan], [1.0, nan], [nan, nan]] {
        for stick in [LEFT, RIGHT] {
            assert!(!may_enter_at(90.0, &pushing(stick, normal)), "{stick}, {normal:?}");
        }
    }
}

#[test]
fn one_wall_among_the_contacts_is_enough() {
    let mut body = Body::sliding();
    body.normals = vec![[0.0, -1.0], [f32::NAN; 2], WALL_ON_LEFT];
    assert!(!may_enter(&body));
    body.normals.push(WALL_ON_RIGHT);
    assert!(may_enter(&body));
}

#[test]
fn needs_contact_and_not_just_a_wall_nearby() {
    let nearby = Some((0.01, WALL_ON_RIGHT));
    assert!(!may_enter(&Body { normals: vec![], nearby, ..Body::sliding() }));
}

#[test]
fn needs_some_sideways_push() {
    let between_walls = Body { normals: vec![WALL_ON_LEFT, WALL_ON_RIGHT], ..Body::sliding() };
    let accepts = |stick| may_enter(&Body { stick, ..between_walls.clone() });
    assert!(!accepts([0.0, 0.0]) && !accepts([-0.0, 0.0]) && !accepts([0.0, 1.0]));
    assert!(accepts([0.001, -1.0]) && accepts([-0.001, 1.0]));
}

#[test]
fn refuses_on_the_ground() {
    assert!(!may_enter(&Body { grounded: true, ..Body::sliding() }));
}

#[test]
fn refuses_only_above_a_vertical_speed_of_zero() {
    assert!(may_enter(&Body { vy: 0.0, ..Body::sliding() }));
    assert!(!may_enter(&Body { vy: 0.001, ..Body::sliding() }));
}

#[test]
fn entry_plays_the_clip_and_leaves_friction_to_the_update() {
    let mut body = Body::sliding();
    let mut machine = Alone::new(AloneStates::default(), &mut body);
    machine.try_set(AloneTarget::WallSlide, &mut body);
    assert_eq!((body.vy, &body.clips[..]), (-10.0, &[Clip::WallSlide][..]));
    machine.tick(&mut body);
    assert_eq!(body.clips, [Clip::WallSlide]);
}

#[test]
fn an_update_slows_only_the_fall() {
    let body = after_one_update(Body { vx: 3.0, ..Body::sliding() });
    assert_near(body.vy, -10.0 * (1.0 - 8.0 * DT));
    assert_eq!(body.vx, 3.0);
}

#[test]
fn running_grips_harder() {
    let body = after_one_update(Body { runs: true, ..Body::sliding() });
    assert_near(body.vy, -10.0 * (1.0 - 12.0 * DT));
}

#[test]
fn a_long_tick_stops_the_fall_and_does_not_reverse_it() {
    assert_eq!(after_one_update(Body { dt: 5.0, ..Body::sliding() }).vy, 0.0);
}

#[test]
fn a_tick_of_no_length_changes_nothing() {
    assert_eq!(after_one_update(Body { dt: 0.0, ..Body::sliding() }).vy, -10.0);
}

#[test]
fn has_no_way_out_of_its_own() {
    let mut machine = Alone::at(AloneStates::default(), AloneTarget::WallSlide);
    for _ in 0..100 {
        assert_eq!(machine.tick(&mut Body::standing()), None);
    }
    assert!(!machine.is_finished());
}

#[test]
fn the_player_gets_friction_exactly_once_in_the_tick_of_entry() {
    let mut game = Game::new(Body::airborne());
    game.body = Body::sliding();
    game.player.tick(&mut game.body);
    assert_eq!(game.state(), PlayerStateId::WallSlide);
    assert_near(game.body.vy, -8.4);
    game.player.tick(&mut game.body);
    assert_near(game.body.vy, -8.4 * 0.84);
}

#[test]
fn the_players_fall_settles_from_above_and_below() {
    for (runs, settled) in [(false, -3.07), (true, -2.04)] {
        for vy in [0.0, -30.0] {
            let mut game = Game::new(Body { runs, vy, ..Body::sliding() });
            game.run(100);
            assert!((game.body.vy - settled).abs() < 0.005, "{} for {settled}", game.body.vy);
        }
    }
}

#[test]
fn the_players_watcher_ends_it_when_any_condition_fails() {
    let endings: [fn(&mut Body); 5] = [
        |body| body.stick = [0.0, 0.0],
        |body| body.stick = [LEFT, 0.0],
        |body| body.grounded = true,
        |body| body.vy = 1.0,
        |body| body.normals.clear(),
    ];
    for end in endings {
        let mut game = Game::new(Body { vy: -3.0, ..Body::sliding() });
        assert_eq!(game.state(), PlayerStateId::WallSlide);
        end(&mut game.body);
        let speed = game.body.vy;
        game.player.tick(&mut game.body);
        assert_eq!((game.state(), game.body.vy), (PlayerStateId::Locomotion, speed));
    }
}
