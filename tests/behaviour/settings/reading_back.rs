//! What `settings()` writes reads back as it was, or the writing fails.

use multistate::{CharacterState, Tunable, state_machine};
use serde::Serialize;

use super::files::Format;
use super::paths;

#[derive(CharacterState, Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Aim {
    #[state(setting, default = Some(3))]
    most_targets: Option<u8>,
    #[serde(rename = "range", alias = "distance")]
    #[state(setting, default = 5.0)]
    reach: f32,
    #[state(setting)]
    cap: Option<f64>,
    #[state(setting)]
    curve: [f32; 2],
    #[state(setting)]
    lock: Option<Option<u8>>,
}

state_machine! {
    #[derive(Debug, PartialEq, Serialize)]
    machine Turret {
        #[derive(Default)]
        states { #[serde(rename = "aiming")] Aim }
        default Aim;
        settings;
    }
}

fn turret(edit: impl FnOnce(&mut Aim)) -> Turret {
    let mut turret = Turret::new(TurretStates::default());
    edit(&mut turret.states_mut().aim);
    turret
}

fn write(format: Format, machine: &impl Tunable) -> Result<String, String> {
    match format {
        Format::Toml => toml::to_string(&machine.settings()).map_err(|error| error.to_string()),
        Format::Json => {
            serde_json::to_string(&machine.settings()).map_err(|error| error.to_string())
        }
        Format::Ron => ron::to_string(&machine.settings()).map_err(|error| error.to_string()),
    }
}

#[test]
fn none_infinities_and_every_digit_read_back() {
    let turrets = [
        turret(|aim| aim.most_targets = None),
        turret(|aim| (aim.reach, aim.cap) = (f32::INFINITY, Some(f64::NEG_INFINITY))),
        turret(|aim| (aim.reach, aim.cap) = (0.1, Some(0.924_210_584_023_729_4))),
    ];
    for (format, tuned) in
        Format::ALL.into_iter().flat_map(|format| turrets.iter().map(move |tuned| (format, tuned)))
    {
        let (mut other, text) = (turret(|aim| aim.cap = Some(1.0)), write(format, tuned).unwrap());
        format.retune(&mut other, &text).unwrap();
        assert_eq!(&other, tuned, "{text}");
    }
}

#[test]
fn a_value_that_some_format_would_lose_is_refused_by_name() {
    for (name, tuned) in [
        ("`curve`", turret(|aim| aim.curve[1] = f32::NAN)),
        ("`lock`", turret(|aim| aim.lock = Some(None))),
    ] {
        for error in Format::ALL.map(|format| write(format, &tuned).unwrap_err()) {
            assert!(error.contains(name), "{error}");
        }
    }
}

#[test]
fn only_an_option_can_be_unset_and_only_once() {
    let error = |text| turret(|_| {}).retune_toml(text).unwrap_err().message().to_owned();
    assert_eq!(
        error("aiming.unset = ['range']"),
        "`range` cannot be unset, since it is not an `Option`"
    );
    assert_eq!(error("aiming = { cap = 1, unset = ['cap'] }"), "duplicate field `cap`");
}

#[test]
fn serde_names_a_setting_and_its_other_names_are_read_too() {
    assert_eq!(paths(&turret(|_| {}))[..2], ["aiming.mostTargets", "aiming.range"]);
    for text in ["aiming.range = 9", "aiming.distance = 9", "aim.reach = 9"] {
        let mut tuned = turret(|_| {});
        tuned.retune_toml(text).unwrap();
        assert_eq!(tuned.states().aim.reach, 9.0);
    }
}
