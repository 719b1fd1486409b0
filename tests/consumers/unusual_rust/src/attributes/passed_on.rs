//! Docs, lint levels and the attributes that the macro knows nothing of.

// A lint level that misses its code, or an `expect` that is copied to where it is not met, fails.
#![deny(warnings)]

use multistate::state_machine;
use serde::{Deserialize, Serialize};

use crate::states::{Gate, Tally};

#[test]
fn docs_in_every_place() {
    state_machine! {
        /// A machine.
        #[doc = concat!("Made in ", "a test.")]
        #[doc(alias = "Book")]
        machine Documented {
            /** Its states. */
            #[derive(Default)]
            states {
                /// A parent.
                Cover: () {
                    /// A leaf.
                    #[doc(alias = "Door")]
                    Gate,
                },
                #[doc(hidden)]
                Tally,
            }
            /// A multi.
            multi Any = [Gate, Tally];
            default Any;
            /// An event.
            on Again buffer(1) {
                /// An arm with a block.
                Gate => {}
                /// An arm with none.
                _ => Any,
            }
            on tick {
                /// An arm that gets a turn.
                Gate => finish,
            }
            /// A view.
            view shown: dyn std::fmt::Debug;
            /// An enum.
            enum DocumentedTarget;
        }
    }
    let mut documented = Documented::new(DocumentedStates::default());
    documented.handle(DocumentedEvent::Again);
    assert_eq!(format!("{:?}", documented.shown()), "Tally { entries: 2 }");
}

#[test]
fn allow_reaches_the_code_under_it() {
    state_machine! {
        #[allow(unused_mut)]
        machine Lax(total: u8) {
            states { Only: () }
            default Only;
            #[allow(non_snake_case, unused_parens)]
            on Add(Amount: u8) buffer({ let Time = 1; Time + 1 }) {
                #[allow(unused_variables)]
                _ if { let spare = 0; (Amount > 0) } => { let spare = 0; *total += Amount }
                _ => { let mut one = (1); *total += one }
            }
        }
    }
    let mut total = 0;
    let mut lax = Lax::new(LaxStates { only: () }, &mut total);
    lax.handle(LaxEvent::Add(5), &mut total);
    lax.handle(LaxEvent::Add(0), &mut total);
    assert_eq!(total, 6);
}

#[test]
fn expect_is_met_by_the_code_under_it() {
    state_machine! {
        #[expect(unused_mut)]
        machine Expectant(total: u8) {
            states { Only: () }
            default Only;
            on OfMachine { _ => { let mut one = 1; *total += one } }
            #[expect(unused_variables)]
            on OfEvent { _ => { let spare = 0; *total += 1 } }
            on OfArm {
                #[expect(unused_variables)]
                _ if { let spare = 0; *total == 0 } => finish,
                #[expect(unused_variables)]
                _ if { let spare = 0; *total == 1 } => {}
                #[expect(unused_variables)]
                _ => { let spare = 0; *total += 1 }
            }
        }
    }
    let mut total = 0;
    let mut expectant = Expectant::new(ExpectantStates { only: () }, &mut total);
    for event in [ExpectantEvent::OfMachine, ExpectantEvent::OfEvent, ExpectantEvent::OfArm] {
        expectant.handle(event, &mut total);
    }
    assert_eq!(total, 3);
}

#[test]
fn deprecating_a_part_warns_only_those_who_use_it() {
    state_machine! {
        machine Aging {
            #[derive(Default)]
            states { #[deprecated] Gate, Tally }
            #[deprecated]
            multi Old = [Gate, Tally];
            default Tally;
            #[deprecated]
            on Poke { _ => {} }
            #[deprecated]
            view shown: dyn std::fmt::Debug;
        }
    }
    let mut aging = Aging::new(AgingStates::default());
    #[expect(deprecated)]
    let outcome = aging.handle(AgingEvent::Poke);
    assert!(!outcome.is_changed());
}

#[test]
fn layout_and_foreign_derives_on_the_generated_types() {
    state_machine! {
        #[must_use]
        #[repr(align(64))]
        #[rustfmt::skip]
        machine Wire {
            #[non_exhaustive]
            #[derive(Default)]
            states { PowerOff: (), PowerOn: () }
            default PowerOff;
            #[serde(rename = "on")]
            on SwitchOn { #[rustfmt::skip] _ => PowerOn }

            #[repr(u16)]
            #[derive(Serialize, Clone, Debug)]
            #[serde(rename_all = "kebab-case")]
            enum WireStateId;
            #[non_exhaustive]
            enum WireTarget;
            #[derive(Deserialize)]
            enum WireEvent;
        }
    }
    let mut wire = Wire::new(WireStates::default());
    wire.handle(serde_json::from_str(r#""on""#).unwrap());
    assert_eq!(serde_json::to_value(wire.current()).unwrap(), "power-on");
    assert_eq!((align_of::<Wire>(), size_of::<WireStateId>()), (64, 2));
}
