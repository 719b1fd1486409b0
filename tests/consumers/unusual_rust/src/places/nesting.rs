//! Machines beside and inside other things.

use multistate::{CharacterState, Flow, state_machine};

use crate::states::{Gate, Tally};

state_machine! {
    machine Outer {
        #[derive(Default)]
        states { Gate, Tally, Running }
        multi Any = [Gate, Tally];
        default Any;
        on Go buffer(1) { _ => Running }
    }
}

state_machine! {
    machine Inner {
        #[derive(Default)]
        states { Gate, Tally }
        multi Any = [Gate, Tally];
        default Any;
        on Go buffer(1) { _ => finish }
    }
}

#[derive(CharacterState)]
#[state(update)]
struct Running(#[state(default = Inner::new(InnerStates::default()))] Inner);

impl Running {
    fn update(&mut self) -> Flow {
        self.0.handle(InnerEvent::Go);
        if self.0.is_finished() { Flow::Finish } else { Flow::Continue }
    }
}

#[test]
fn two_in_a_module_and_one_in_a_state_of_the_other() {
    let mut outer = Outer::new(OuterStates::default());
    outer.handle(OuterEvent::Go);
    outer.tick();
    assert_eq!(outer.tick().unwrap().next(), OuterStateId::Tally);
}

#[test]
fn in_a_method_of_a_generic_type() {
    struct Host<T>(T);

    impl<T: Into<u8>> Host<T> {
        fn run(self) -> u8 {
            state_machine! {
                machine Local(seen: u8) {
                    states { Gate }
                    default Gate;
                    on Put(value: u8) { _ if self.gate.open => { *seen = value }, _ => {} }
                }
            }
            let mut seen = 0;
            let mut local = Local::new(LocalStates { gate: Gate::OPEN }, &mut seen);
            local.handle(LocalEvent::Put(self.0.into()), &mut seen);
            seen
        }
    }

    assert_eq!(Host(true).run(), 1);
}

#[test]
fn in_a_block_of_another() {
    state_machine! {
        machine Host(total: u32) {
            states { Tally }
            default Tally;
            on tick {
                _ => {
                    state_machine! {
                        machine Guest(total: u32) {
                            states { #[cfg(test)] Tally }
                            default Tally;
                            on tick { _ => { *total += self.tally.entries * 10 } }
                        }
                    }
                    Guest::new(GuestStates { tally: self.tally }, total).tick(total);
                    *total += self.tally.entries;
                }
            }
        }
    }
    let mut total = 0;
    Host::new(HostStates { tally: Tally::default() }, &mut total).tick(&mut total);
    assert_eq!(total, 21);
}

#[test]
fn with_states_from_another_crate() {
    use multistate_strict_lints::states::{Cooling, Heating, Room};

    state_machine! {
        machine Cellar(_: Room) {
            #[derive(Default)]
            states { Cooling, Heating, Still: () }
            auto multi Any = [Cooling, Heating, Still];
            default Any;
        }
    }
    let mut room = Room { degrees: 17, ..Room::default() };
    let mut cellar = Cellar::new(CellarStates::default(), &mut room);
    assert_eq!(cellar.current(), CellarStateId::Heating);
    cellar.tick(&mut room);
    assert_eq!(room.degrees, 18);
}
