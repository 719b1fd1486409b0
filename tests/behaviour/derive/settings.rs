//! `default`, `range` and `on_validate`.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Debug, PartialEq)]
struct Glide {
    #[state(default = 0.5, range = -1.0..=1.0)]
    tilt: f32,
    #[state(default = 8.0, range = 2.0..)]
    speed: f32,
    #[state(range = ..=4.0)]
    drop: f32,
    #[state(default = "glide".to_owned())]
    clip: String,
    turns: u8,
}

/// The three ranged fields, each set to `value` and then validated.
fn validated(value: f32) -> [f32; 3] {
    let mut glide = Glide { tilt: value, speed: value, drop: value, ..Glide::default() };
    glide.validate();
    [glide.tilt, glide.speed, glide.drop]
}

#[test]
fn a_field_with_no_default_uses_its_own() {
    let expected = Glide { tilt: 0.5, speed: 8.0, drop: 0.0, clip: "glide".into(), turns: 0 };
    assert_eq!(Glide::default(), expected);
}

#[test]
fn a_range_clamps_at_the_ends_that_it_has() {
    assert_eq!(validated(0.25), [0.25, 2.0, 0.25]);
    assert_eq!(validated(3.0), [1.0, 3.0, 3.0]);
    assert_eq!(validated(f32::INFINITY), [1.0, f32::INFINITY, 4.0]);
    assert_eq!(validated(f32::NEG_INFINITY), [-1.0, 2.0, f32::NEG_INFINITY]);
}

#[test]
fn nan_becomes_the_lower_bound_or_else_the_upper() {
    assert_eq!(validated(f32::NAN), [-1.0, 2.0, 4.0]);
}

#[test]
fn a_tuple_struct_takes_both_options_on_any_ordered_type() {
    const MOST: u8 = 5;
    #[derive(CharacterState, Debug, PartialEq)]
    struct Combo(
        #[state(default = 9, range = 1..=MOST - 1)] u8,
        bool,
        #[state(range = 'a'..)] char,
    );

    let mut combo = Combo::default();
    assert_eq!(combo, Combo(9, false, '\0'));
    combo.validate();
    assert_eq!(combo, Combo(4, false, 'a'));
}

#[derive(CharacterState)]
#[state(on_validate)]
struct Dash {
    #[state(default = 50, range = 0..=10)]
    length: i32,
    seen: Vec<i32>,
}

impl Dash {
    fn on_validate(&mut self) {
        self.seen.push(self.length);
    }
}

#[test]
fn on_validate_runs_once_and_after_the_clamps() {
    let mut dash = Dash::default();
    dash.validate();
    assert_eq!(dash.seen, [10]);
}

#[test]
fn a_machine_validates_leaves_and_parents_at_the_start_and_then_only_when_told() {
    state_machine! {
        machine Hero {
            #[derive(Default)]
            states { Outer: Dash { Stand: (), Dash } }
            default Stand;
        }
    }

    let mut hero = Hero::new(HeroStates::default());
    hero.states_mut().dash.length = -3;
    hero.try_set(HeroTarget::Dash);
    hero.tick();
    assert_eq!(hero.states().dash.length, -3);

    hero.states_mut().validate();
    assert_eq!(hero.states().dash.seen, [10, 0]);
    assert_eq!(hero.states().outer.seen, [10, 10]);
}
