//! A loaded machine is the one that was saved.

use std::collections::BTreeSet;

use multistate::platformer::{Player, PlayerStateId};
use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};

use super::fighter::{self, Fighter, FighterStateId};
use super::formats::Format;
use super::player::{self, Body};
use crate::support::script::script;

// Both scripts save again before each step, so that every situation they reach is covered.

#[test]
fn a_fighter_saved_in_mid_combo_or_at_any_later_time_acts_as_the_original() {
    for format in Format::ALL {
        let (mut original, mut visited) = (fighter::mid_combo(), BTreeSet::new());
        let mut loaded = original.clone();
        for roll in script(1000) {
            loaded = format.load::<Fighter>(format.save(&loaded)).unwrap();
            assert_eq!(loaded, original, "{format:?}");
            assert_eq!(fighter::play(&mut loaded, roll), fighter::play(&mut original, roll));
            visited.insert(loaded.current());
        }
        assert_eq!(Vec::from_iter(visited), FighterStateId::ALL);
    }
}

#[test]
fn a_player_saved_in_mid_attack_or_at_any_later_time_acts_as_the_original() {
    for format in Format::ALL {
        let (mut original, mut visited) = (player::mid_attack(), BTreeSet::new());
        let mut loaded = original.clone();
        let (mut body, mut twin) = (Body::default(), Body::default());
        for roll in script(1500) {
            loaded = format.load::<Player>(format.save(&loaded)).unwrap();
            assert_eq!(loaded, original, "{format:?}");
            let outcome = player::play(&mut loaded, &mut twin, roll);
            assert_eq!(outcome, player::play(&mut original, &mut body, roll));
            assert_eq!(twin, body);
            visited.insert(loaded.current());
        }
        assert_eq!(Vec::from_iter(visited), PlayerStateId::ALL);
    }
}

#[test]
fn loading_runs_no_hook_and_without_settings_does_not_validate() {
    #[derive(CharacterState, Serialize, Deserialize)]
    #[state(on_enter, on_validate)]
    struct Tally {
        #[state(range = ..=10)]
        calls: u8,
    }

    impl Tally {
        fn on_enter(&mut self) {
            self.calls += 1;
        }

        fn on_validate(&mut self) {
            self.calls += 1;
        }
    }

    state_machine! {
        #[derive(Serialize, Deserialize)]
        machine Counter {
            states { Tally }
            default Tally;
            observe(_change) { self.tally.calls += 1 }
        }
    }

    let counter = Counter::new(CounterStates { tally: Tally { calls: 10 } });
    for format in Format::ALL {
        let loaded: Counter = format.load(format.save(&counter)).unwrap();
        assert_eq!(loaded.states().tally.calls, 13, "{format:?}");
    }
}
