//! The states with no machine: their hooks are public, and getters show what they have noted.

use multistate::Flow;
use multistate::platformer::{
    AirJump, Attack, Clip, Die, Flinch, HoldJump, Idle, Land, Leap, Locomotion, MobileIdle,
    WallJump,
};

use crate::body::{Body, DT, assert_near};

#[test]
fn an_attack_shows_its_swing_and_how_far_that_is() {
    let (mut attack, body) = (Attack::default(), &mut Body::standing());
    let noted = |attack: &Attack| (attack.swing(), attack.has_struck(), attack.is_queued());
    attack.on_enter(body);
    assert_eq!(noted(&attack), (0, false, false));
    attack.queue();
    (0..5).for_each(|_| assert_eq!(attack.update(body), Flow::Continue));
    assert_eq!(noted(&attack), (0, true, true));
    (0..12).for_each(|_| assert_eq!(attack.update(body), Flow::Continue));
    assert_eq!(noted(&attack), (1, false, false));
    assert_near(attack.elapsed(), 2.0 * DT);
}

#[test]
fn a_leap_shows_whether_it_is_aloft_and_released() {
    let (mut leap, body) = (Leap::default(), &mut Body::standing());
    leap.on_enter(body);
    for (aloft, released) in [(false, false), (true, false), (true, true)] {
        (body.grounded, body.holds_jump) = (!aloft, !released);
        assert_eq!(leap.update(body), Flow::Continue);
        assert_eq!((leap.has_left_ground(), leap.is_released()), (aloft, released));
    }
}

#[test]
fn a_landing_shows_the_fall_and_then_its_time() {
    let (mut land, body) = (Land::default(), &mut Body::sliding());
    land.track(body);
    assert_eq!(land.fall_speed(), Some(10.0));
    body.touch_down();
    land.track(body);
    assert!(land.can_enter(body) && land.fall_speed().is_none());
    land.on_enter(body);
    assert_eq!((land.update(body), land.elapsed()), (Flow::Continue, DT));
}

#[test]
fn a_flinch_shows_the_time_since_the_last_hit() {
    let (mut flinch, body) = (Flinch::default(), &mut Body::standing());
    for _ in 0..2 {
        flinch.on_enter(body);
        assert_eq!((flinch.update(body), flinch.elapsed()), (Flow::Continue, DT));
    }
}

#[test]
fn the_jumps_can_be_asked_entered_and_updated() {
    let (mut hold, mut air, mut wall) = <(HoldJump, AirJump, WallJump)>::default();
    let body = &mut Body::sliding();
    assert!(!hold.can_enter(body) && air.can_enter(body) && wall.can_enter(body));
    hold.on_enter(body);
    air.on_enter(body);
    wall.on_enter(body);
    assert_eq!([hold.update(body), air.update(body), wall.update(body)], [Flow::Continue; 3]);
    assert_eq!(body.clips, [Clip::Jump, Clip::AirJump, Clip::WallJump]);
}

#[test]
fn the_other_states_play_their_clips() {
    let (mut locomotion, body) = (Locomotion::default(), &mut Body::airborne());
    Idle.on_enter(body);
    Die.on_enter(body);
    MobileIdle.on_enter(body);
    locomotion.on_enter(body);
    body.touch_down();
    locomotion.update(body);
    assert_eq!(body.clips, [Clip::Idle, Clip::Die, Clip::Idle, Clip::Fall, Clip::Idle]);
}
