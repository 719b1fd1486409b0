//! A machine with a setting of each shape.

use std::fs;

use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
enum Element {
    Fire,
    Ice { slow: f32 },
    Bolt(u8),
}

#[derive(CharacterState, Clone, Debug, PartialEq)]
pub(crate) struct Cast {
    /// How long the wizard has to stand still before the spell goes off, which is also how long the
    /// others have to get out of its way.
    #[state(setting, default = 36, range = 5..=90)]
    steps: u32,
    #[state(setting, default = 50.0)]
    speed: f32,
    #[state(setting, default = 50.0, range = 0.05..=99.5)]
    reach: f32,
    #[state(setting, default = Some(3))]
    damage: Option<u8>,
    #[state(setting)]
    cry: Option<String>,
    #[state(setting, default = Element::Fire)]
    element: Element,
    #[state(setting, default = (1.5, 9_007_199_254_740_993))]
    aim: (f32, u64),
    #[state(setting)]
    charges: Vec<Option<u8>>,
}

state_machine! {
    #[derive(Debug)]
    pub(crate) machine Wizard {
        #[derive(Default)]
        states { Cast }
        default Cast;
        settings;
    }
}

/// Ends the game unless the file makes a new wizard like this one.
pub(crate) fn assert_reads_back(tuned: &Wizard, path: &str) {
    let (text, mut new) = (fs::read_to_string(path).unwrap(), Wizard::new(Default::default()));
    match path.rsplit('.').next() {
        Some("ron") => new.retune(&mut ron::Deserializer::from_str(&text).unwrap()).unwrap(),
        Some("toml") => new.retune(toml::Deserializer::parse(&text).unwrap()).unwrap(),
        _ => new.retune(&mut serde_json::Deserializer::from_str(&text)).unwrap(),
    }
    assert_eq!(new.states().cast, tuned.states().cast);
}
