//! `cfg` and `cfg_attr`. Here `test` is always true, and `not(test)` always false.

use multistate::{CharacterState, state_machine};

use crate::states::{Gate, Tally};

#[test]
fn disabled_states_drop_out_of_multis_and_patterns() {
    state_machine! {
        machine Walker {
            #[derive(Default)]
            states {
                #[cfg(not(test))] Fly: Missing = missing(),
                #[cfg(test)] Gate,
                #[cfg(false)] Water: Missing { Swim: Missing, Dive: Missing },
                Land: () { #[cfg(true)] #[cfg(any())] Crawl: (), Walk: () },
            }
            #[cfg(not(test))]
            multi Wet = [Swim, Dive];
            auto multi Any = [Fly, Gate, Wet, Swim, Walk, Crawl];
            default Any;
            on Stop { Fly | Gate | Water => {}, Wet | Dive => {}, Land => finish }
        }
    }
    assert_eq!(WalkerTarget::ALL, [WalkerTarget::Gate, WalkerTarget::Walk, WalkerTarget::Any]);
    assert_eq!(WalkerTarget::Any.members(), WalkerStateId::ALL);
    let mut walker = Walker::new(WalkerStates::default());
    walker.handle(WalkerEvent::Stop);
    assert!(walker.is_finished());
}

#[test]
fn one_name_under_exclusive_predicates() {
    state_machine! {
        machine Twin(seen: u8) {
            #[derive(Default)]
            states {
                #[cfg(not(test))] Main: Missing,
                #[cfg(test)] Main: Tally,
                #[cfg(test)] Group: () { Inner: Gate },
                #[cfg(not(test))] Group: () { Inner: Missing },
            }
            #[cfg(test)] multi Any = [Inner, Main];
            #[cfg(not(test))] auto multi Any = [Main];
            default Any;
            #[cfg(not(test))] on Set(value: Missing) buffer(missing()) { _ => wait }
            #[cfg(test)] on Set(value: u8) {
                #[cfg(not(test))] _ => Nowhere { missing() }
                #[cfg(test)] _ => Any { *seen = value }
            }
        }
    }
    let mut seen = 0;
    let mut twin = Twin::new(TwinStates::default(), &mut seen);
    twin.handle(TwinEvent::Set(4), &mut seen);
    assert_eq!((seen, twin.states().main.entries, twin.watching()), (4, 2, None));
}

#[test]
fn whole_machines_and_their_other_items() {
    state_machine! {
        #[cfg(not(test))]
        machine Lamp(_: Missing) { states { Missing } default Missing; }
    }
    state_machine! {
        #[cfg(test)]
        machine Lamp {
            #[cfg(not(test))] states { Missing }
            #[cfg(test)] states { Gate }
            default Gate;
            #[cfg(not(test))] view shown: dyn Missing;
            #[cfg(test)] view shown: dyn std::fmt::Debug;
            #[cfg(not(test))] #[derive(Missing)] enum LampEvent;
            #[cfg(test)] #[derive(Debug)] enum LampEvent;
            on Press { _ => {} }
        }
    }
    let lamp = Lamp::new(LampStates { gate: Gate::OPEN });
    assert_eq!(format!("{:?} {:?}", lamp.shown(), LampEvent::Press), "Gate { open: true } Press");
}

#[test]
fn cfg_attr_nests_and_holds_derives_and_cfgs() {
    state_machine! {
        #[cfg_attr(test, derive(Clone), cfg_attr(all(), derive(std::fmt::Debug, PartialEq)))]
        #[cfg_attr(test, cfg_attr(not(test), derive(Missing)))]
        #[cfg_attr(test, derive(serde::Serialize), serde(rename_all = "UPPERCASE"))]
        #[cfg_attr(test,)]
        machine Nested {
            #[cfg_attr(test, derive(Default))]
            states {
                #[cfg_attr(test, cfg(false))] Gone: Missing,
                #[cfg_attr(not(test), cfg(false))] #[cfg_attr(test, serde(rename = "count"))] Tally,
            }
            default Tally;
            on Again(times: u8) buffer(1) { _ => wait }
        }
    }
    let mut nested = Nested::new(NestedStates::default());
    nested.handle(NestedEvent::Again(1));
    assert_eq!(nested.clone(), nested);
    assert_eq!(serde_json::to_value(&nested).unwrap()["STATES"]["count"]["entries"], 1);
}

#[test]
fn a_parameter_whose_only_state_is_disabled() {
    state_machine! {
        machine Optional<Extra> {
            states { Base: (), #[cfg(not(test))] Extra }
            default Base;
        }
    }
    assert_eq!(Optional::<Gate>::new(OptionalStates { base: () }).current().name(), "Base");
}

#[test]
fn on_a_state_and_its_fields() {
    #[derive(CharacterState)]
    #[cfg_attr(test, state(priority = self.level))]
    #[cfg_attr(not(test), state(priority = 0, update))]
    #[state(movement_speed_multiplier = 2.0)]
    struct Tuned {
        #[cfg(not(test))]
        #[state(default = missing())]
        gone: Missing,
        #[cfg_attr(test, state(default = 7))]
        level: u8,
    }

    let tuned = Tuned::default();
    assert_eq!((tuned.priority(), tuned.movement_speed_multiplier()), (7, 2.0));
}
