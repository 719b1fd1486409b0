//! A host's settings reach those of its inner machines that say `settings;`.

use multistate::state_machine;
use serde_json::json;

use super::knight::{Knight, KnightStateId, Reach};
use super::{paths, retune, written};

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    machine Horse {
        #[derive(Default)]
        states { Kick: Reach }
        default Kick;
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    machine Rider(strikes: u32) {
        #[derive(Default)]
        states { Mounted: () runs(horse: Horse, knight: Knight), Lance: Reach }
        default Mounted;
        settings;

        on Attack { Mounted => pass(knight), Lance => {} }
    }
}

fn rider() -> Rider {
    Rider::new(RiderStates::default(), &mut 0)
}

#[test]
fn one_with_the_item_follows_the_states_and_one_without_is_left_out() {
    let rider = rider();
    let knight = written(&rider.states().knight);
    assert_eq!(written(&rider), json!({ "lance": { "length": 1.5 }, "knight": knight }));
    assert_eq!(paths(&rider)[..2], ["lance.length", "knight.armed.frames"]);
}

#[test]
fn an_inner_machine_is_set_and_validated_and_goes_on_as_it_was() {
    let (mut rider, strikes) = (rider(), &mut 0);
    rider.handle(RiderEvent::Attack, strikes);
    rider.tick(strikes);
    retune(&mut rider, json!({ "knight": { "slash": { "damage": 99 } } })).unwrap();
    rider.tick(strikes);

    let knight = &rider.states().knight;
    assert_eq!((knight.states().slash.damage, knight.states().slash.critical_damage), (50, 100));
    assert_eq!((knight.current(), knight.elapsed(), *strikes), (KnightStateId::Slash, 2, 1));
}

#[test]
fn a_file_cannot_reach_one_without_the_item() {
    let mut tuned = rider();
    let file =
        json!({ "knight": { "armed": { "frames": 1 } }, "horse": { "kick": { "length": 9 } } });
    assert_eq!(retune(&mut tuned, file).unwrap_err(), "`horse` has no settings");
    assert_eq!(tuned, rider());
}

#[test]
fn it_reaches_three_deep_and_two_of_a_kind_are_apart() {
    state_machine! {
        machine Joust(strikes: u32) {
            #[derive(Default)]
            states { Ready: (), Tilt: () runs(red: Rider, pause blue: Rider) }
            default Ready;
            settings;
        }
    }

    let mut joust = Joust::new(JoustStates::default(), &mut 0);
    retune(&mut joust, json!({ "blue": { "knight": { "slash": { "damage": 0 } } } })).unwrap();
    let damage = |rider: &Rider| rider.states().knight.states().slash.damage;
    assert_eq!((damage(&joust.states().red), damage(&joust.states().blue)), (10, 1));
    assert!(paths(&joust).contains(&"red.knight.slash.reach.length".to_owned()));
}
