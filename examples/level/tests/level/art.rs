//! The attacks go by the sprite sheet, also when it is edited in mid-game.

use multistate_level::art::apply;
use multistate_level::boss::TacticsStateId;
use multistate_level::level::Level;
use serde_json::Value;

use crate::pilot::Pilot;

fn sheet_with(frame: &str, millis: u32) -> Vec<u8> {
    let mut sheet: Value = serde_json::from_str(include_str!("../../art/sheet.json")).unwrap();
    let mut frames = sheet["frames"].as_array_mut().unwrap().iter_mut();
    frames.find(|it| it["filename"] == frame).unwrap()["duration"] = millis.into();
    sheet.to_string().into_bytes()
}

/// The steps of a swing that hurt, counted from 1, and the step that it ends in.
fn swing(first_frame_from_step_two: u32) -> (Vec<u32>, u32) {
    let mut pilot = Pilot::new(Level::default());
    pilot.attack();
    apply(&sheet_with("Cut 0", first_frame_from_step_two), &mut pilot.game).unwrap();
    let (mut hurts, mut step) = (Vec::new(), 1);
    while pilot.state().in_attack() {
        pilot.step();
        step += 1;
        hurts.extend(pilot.game.hero.blow().map(|_| step));
    }
    (hurts, step)
}

#[test]
fn a_longer_frame_delays_a_swing_that_is_under_way() {
    assert_eq!(swing(50), (vec![6, 7, 8], 19));
    assert_eq!(swing(250), (vec![18, 19, 20], 31));
}

#[test]
fn a_longer_frame_lengthens_the_bosss_warning() {
    let steps_of_raise = [200, 700].map(|millis| {
        let mut pilot = Pilot::new(Level::default());
        pilot.enter_arena();
        let is_raising = |pilot: &Pilot| {
            pilot.game.keeper.tactics().is_some_and(|it| it.current() == TacticsStateId::Raise)
        };
        pilot.game.keeper.machine.states_mut().tactics.states_mut().crouch.weight = 0.0;
        pilot.wait_until(is_raising);
        let start = pilot.inputs.len();
        apply(&sheet_with("Raise 3", millis), &mut pilot.game).unwrap();
        pilot.wait_until(|pilot| !is_raising(pilot));
        pilot.inputs.len() - start
    });
    assert_eq!(steps_of_raise, [40, 70]);
}

#[test]
fn a_sheet_that_lacks_a_name_is_not_applied() {
    let mut game = Pilot::new(Level::default()).game;
    let before = format!("{:?}", game.hero.art);
    let text =
        String::from_utf8(sheet_with("Cut 0", 250)).unwrap().replace("\"Pound\"", "\"Pounds\"");
    let error = apply(text.as_bytes(), &mut game).unwrap_err().to_string();
    assert!(
        error.contains(r#"plays "Pound", but there is no such clip; did you mean "Pounds"?"#),
        "{error}"
    );
    assert_eq!(format!("{:?}", game.hero.art), before);
}
