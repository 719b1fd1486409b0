//! The default and the range of every setting.

use multistate::CharacterState;
use multistate::platformer::{Movement, Player, PlayerStates, PlayerTarget};

/// The lower limit is always 0.
pub(crate) struct Setting<Owner> {
    pub(crate) name: &'static str,
    pub(crate) field: fn(&mut Owner) -> &mut f32,
    pub(crate) default: f32,
    pub(crate) upper_limit: f32,
}

macro_rules! setting {
    ($default:expr, $upper_limit:expr, $($path:tt)+) => {
        Setting {
            name: stringify!($($path)+),
            field: |owner| &mut owner.$($path)+,
            default: $default,
            upper_limit: $upper_limit,
        }
    };
}

const NO_LIMIT: f32 = f32::MAX;

pub(crate) const OF_STATES: &[Setting<PlayerStates>] = &[
    setting!(40.0, 90.0, wall_slide.angle),
    setting!(8.0, NO_LIMIT, wall_slide.friction),
    setting!(12.0, NO_LIMIT, wall_slide.run_friction),
    setting!(40.0, 89.0, wall_jump.angle),
    setting!(0.2, NO_LIMIT, wall_jump.reach),
    setting!(1.0, NO_LIMIT, wall_jump.leap.height),
    setting!(0.25, 1.0, wall_jump.leap.inheritance),
    setting!(40.0, NO_LIMIT, wall_jump.leap.hold_acceleration),
    setting!(0.15, NO_LIMIT, wall_jump.leap.hold_time),
    setting!(1.0, NO_LIMIT, air_jump.leap.height),
    setting!(0.25, 1.0, air_jump.leap.inheritance),
    setting!(40.0, NO_LIMIT, air_jump.leap.hold_acceleration),
    setting!(0.15, NO_LIMIT, air_jump.leap.hold_time),
    setting!(0.1, NO_LIMIT, hold_jump.coyote_time),
    setting!(1.0, NO_LIMIT, hold_jump.leap.height),
    setting!(0.25, 1.0, hold_jump.leap.inheritance),
    setting!(40.0, NO_LIMIT, hold_jump.leap.hold_acceleration),
    setting!(0.15, NO_LIMIT, hold_jump.leap.hold_time),
    setting!(7.0, NO_LIMIT, land.speed),
    setting!(0.2, NO_LIMIT, land.duration),
    setting!(10.0, NO_LIMIT, attack.damage[0]),
    setting!(10.0, NO_LIMIT, attack.damage[1]),
    setting!(20.0, NO_LIMIT, attack.damage[2]),
    setting!(5.0, NO_LIMIT, attack.force[0]),
    setting!(5.0, NO_LIMIT, attack.force[1]),
    setting!(15.0, NO_LIMIT, attack.force[2]),
    setting!(0.3, NO_LIMIT, attack.swing_time),
    setting!(0.1, 0.3, attack.strike_time),
    setting!(1.0, NO_LIMIT, flinch.knockback),
    setting!(0.3, NO_LIMIT, flinch.duration),
];

pub(crate) const OF_MOVEMENT: &[Setting<Movement>] = &[
    setting!(6.0, NO_LIMIT, walk_speed),
    setting!(9.0, NO_LIMIT, run_speed),
    setting!(80.0, NO_LIMIT, ground_acceleration),
    setting!(30.0, NO_LIMIT, air_acceleration),
];

fn check<Owner: Default>(settings: &[Setting<Owner>], validate: fn(&mut Owner)) {
    for &Setting { name, field, default, upper_limit } in settings {
        assert_eq!(*field(&mut Owner::default()), default, "the default of {name}");
        for (given, expected) in [
            (default, default),
            (0.0, 0.0),
            (-0.001, 0.0),
            (f32::NAN, 0.0),
            (upper_limit, upper_limit.min(f32::MAX)),
            (f32::INFINITY, upper_limit),
            (1e9, upper_limit.min(1e9)),
        ] {
            let mut owner = Owner::default();
            *field(&mut owner) = given;
            validate(&mut owner);
            assert_eq!(*field(&mut owner), expected, "{name} set to {given}");
        }
    }
}

#[test]
fn the_states_have_their_defaults_and_ranges() {
    check(OF_STATES, PlayerStates::validate);
    assert_eq!(PlayerStates::default().air_jump.count, 1);
}

#[test]
fn movement_has_its_defaults_and_ranges() {
    check(OF_MOVEMENT, Movement::validate);
}

#[test]
fn a_new_player_validates_and_keeps_the_strike_inside_the_swing() {
    let mut states = PlayerStates::default();
    states.attack.swing_time = -1.0;
    let attack = Player::at(states, PlayerTarget::Idle).states().attack;
    assert_eq!((attack.swing_time, attack.strike_time), (0.0, 0.0));
}
