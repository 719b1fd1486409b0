//! Each of the hero's figures, to the frame.

use multistate_examples::frame_data::HeroEvent::{
    AttackPressed, DashPressed, JumpPressed, ParryPressed, Struck,
};
use multistate_examples::frame_data::HeroStateId::{
    Charge, Dash, Flinch, Jump, Parry, Ready, Slash, Smash,
};
use multistate_examples::frame_data::{Hero, HeroEvent, HeroStateId, HeroStates, Stage};

use crate::runs;

/// What happens in a take of 100 frames. An event comes just before its frame's tick.
#[derive(Default)]
struct Script<'a> {
    events: &'a [(usize, HeroEvent)],
    attack_held_for: usize,
    foe_is_in_reach: bool,
}

/// The state and the stage at the end of each frame.
struct Take(Vec<(HeroStateId, Stage)>);

impl Script<'_> {
    fn play(self) -> Take {
        let mut stage = Stage { foe_is_in_reach: self.foe_is_in_reach, ..Stage::default() };
        let mut hero = Hero::new(HeroStates::default(), &mut stage);
        let frames = (0..100).map(|frame| {
            stage.attack_is_held = frame < self.attack_held_for;
            for &(_, event) in self.events.iter().filter(|(due, _)| *due == frame) {
                hero.handle(event, &mut stage);
            }
            hero.frame(&mut stage);
            (hero.current(), stage.clone())
        });
        Take(frames.collect())
    }
}

impl Take {
    /// The states and their lengths, without the rest at the end.
    fn moves(&self) -> Vec<(HeroStateId, usize)> {
        let mut moves = runs(self.0.iter().map(|(state, _)| *state));
        moves.pop_if(|(state, _)| *state == Ready);
        moves
    }

    fn end(&self) -> &Stage {
        &self.0[99].1
    }

    fn frame_of_impact(&self) -> Option<usize> {
        self.0.iter().position(|(_, stage)| stage.damage_dealt > 0)
    }
}

fn play(events: &[(usize, HeroEvent)]) -> Take {
    Script { events, ..Script::default() }.play()
}

fn attack(attack_held_for: usize) -> Take {
    Script { events: &[(0, AttackPressed)], attack_held_for, foe_is_in_reach: true }.play()
}

#[test]
fn each_move_lasts_as_long_as_it_says() {
    assert_eq!(play(&[(0, JumpPressed)]).moves(), [(Jump, 24)]);
    assert_eq!(play(&[(0, AttackPressed)]).moves(), [(Slash, 14)]);
    assert_eq!(play(&[(0, ParryPressed)]).moves(), [(Parry, 18)]);
    assert_eq!(play(&[(0, Struck)]).moves(), [(Flinch, 12)]);
}

#[test]
fn a_dash_has_nine_frames_whether_pressed_or_buffered() {
    let pressed = play(&[(0, DashPressed)]);
    assert_eq!((pressed.moves(), pressed.end().position), (vec![(Dash, 9)], 9));

    let buffered = play(&[(0, ParryPressed), (15, DashPressed)]);
    assert_eq!((buffered.moves(), buffered.end().position), (vec![(Parry, 18), (Dash, 9)], 9));
}

#[test]
fn twenty_frames_lie_between_two_dashes_however_hard_the_button_is_mashed() {
    let mashing: Vec<_> = (0..30).map(|frame| (frame, DashPressed)).collect();
    assert_eq!(play(&mashing).moves(), [(Dash, 9), (Ready, 20), (Dash, 9)]);
}

#[test]
fn a_press_is_kept_for_ten_frames() {
    for press in [DashPressed, JumpPressed, AttackPressed] {
        let acts = |&frame: &usize| play(&[(0, ParryPressed), (frame, press)]).moves().len() > 1;
        assert_eq!((0..19).find(acts), Some(9), "the frames 9 to 18 are ten, for {press:?}");
    }
}

#[test]
fn a_dash_that_is_cooling_down_does_not_erase_a_kept_jump() {
    let take = play(&[(0, DashPressed), (2, JumpPressed), (3, DashPressed)]);
    assert_eq!(take.moves(), [(Dash, 6), (Jump, 24)]);
}

#[test]
fn three_buttons_are_kept_at_once_and_act_in_the_declared_order() {
    let take = play(&[(0, Struck), (11, AttackPressed), (11, JumpPressed), (11, DashPressed)]);
    // Only a jump can cut the dash short, and the attack cancels that jump in the same frame.
    assert_eq!(take.moves(), [(Flinch, 12), (Dash, 6), (Charge, 1), (Slash, 14)]);
}

#[test]
fn cancel_windows_open_on_their_frame() {
    for frame in 1..14 {
        let take = play(&[(0, AttackPressed), (frame, DashPressed)]);
        assert_eq!(take.moves(), [(Slash, frame.max(8)), (Dash, 9)]);
    }
    for frame in 1..9 {
        let take = play(&[(0, DashPressed), (frame, JumpPressed)]);
        assert_eq!(take.moves(), [(Dash, frame.max(6)), (Jump, 24)]);
    }
}

#[test]
fn thirty_frames_of_charge_make_a_smash_which_grows_up_to_sixty() {
    let released = [29, 30, 39, 40, 60, 70].map(|frames| {
        let take = attack(frames);
        assert_eq!(take.moves()[0], (Charge, frames));
        (take.moves()[1].0, take.end().damage_dealt)
    });
    assert_eq!(released, [(Slash, 1), (Smash, 3), (Smash, 3), (Smash, 4), (Smash, 6), (Smash, 6)]);
}

#[test]
fn a_blow_lands_on_its_frame_and_hit_stop_adds_four() {
    let (slash, smash) = (attack(0), attack(30));
    assert_eq!((slash.frame_of_impact(), slash.moves()[0]), (Some(4), (Slash, 14 + 4)));
    assert_eq!((smash.frame_of_impact(), smash.moves()[1]), (Some(30 + 8), (Smash, 22 + 4)));
}

#[test]
fn a_kept_press_does_not_age_in_hit_stop() {
    // Eleven frames pass before the window opens, and a press is kept for ten.
    let events = &[(0, AttackPressed), (1, DashPressed)];
    let take = Script { events, foe_is_in_reach: true, ..Script::default() }.play();
    assert_eq!(take.moves(), [(Slash, 8 + 4), (Dash, 9)]);
}

#[test]
fn a_parry_turns_a_blow_in_its_frames_two_to_five() {
    for frame in 0..20 {
        let take = play(&[(0, ParryPressed), (frame, Struck)]);
        let expected = if (2..=5).contains(&frame) { (Slash, 0) } else { (Flinch, 1) };
        assert_eq!((take.0[frame].0, take.end().wounds), expected, "in frame {frame}");
    }
}

#[test]
fn invulnerability_outlives_the_flinch_by_thirty_frames() {
    let barrage: Vec<_> = (0..43).map(|frame| (frame, Struck)).collect();
    let take = play(&barrage);
    assert_eq!(take.moves(), [(Flinch, 12), (Ready, 30), (Flinch, 12)]);
    assert_eq!(take.end().wounds, 2);
}
