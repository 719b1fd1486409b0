//! States whose type the machine's user chooses.

use std::fmt::Debug;

use multistate::{CharacterState, Drive, state_machine};

use crate::states::{Gate, Tally};

state_machine! {
    machine Choice<First, Last>(_: u8) {
        #[derive(Default)]
        states { First, Last }
        auto multi Either = [First, Last];
        default Either;
        on Again { _ => force Either }
    }
}

#[test]
fn as_a_member_and_as_the_catch_all() {
    let mut choice = Choice::<Gate, Tally>::new(ChoiceStates::default(), &mut 0);
    choice.handle(ChoiceEvent::Again, &mut 0);
    assert_eq!(choice.states().last.entries, 2);

    choice.states_mut().first.open = true;
    choice.tick(&mut 0);
    assert_eq!((choice.current(), choice.priority()), (ChoiceStateId::First, 2));
}

#[test]
fn driven_by_generic_code() {
    fn step<M: Drive<u8>>(machine: &mut M) -> M::StateId {
        machine.tick(&mut 0);
        machine.current()
    }

    let mut choice = Choice::at(ChoiceStates { first: Gate::OPEN, last: () }, ChoiceTarget::Either);
    assert_eq!(step(&mut choice), ChoiceStateId::First);
}

#[test]
fn as_a_parent() {
    state_machine! {
        machine House<Door> {
            states { Inside: Door { Hall: (), Attic: () }, Outside: () }
            multi Anywhere = [Hall, Outside];
            default Anywhere;
            on Return { _ => resume Inside }
        }
    }
    let mut house =
        House::new(HouseStates { inside: Gate::SHUT, hall: (), attic: (), outside: () });
    assert!(house.handle(HouseEvent::Return).is_refused());
    house.states_mut().inside.open = true;
    house.handle(HouseEvent::Return);
    assert_eq!(house.current(), HouseStateId::Hall);
}

#[test]
fn behind_a_view() {
    state_machine! {
        machine Shown<S: Debug> {
            states { Only: S }
            default Only;
            view debug: dyn Debug;
        }
    }
    let mut shown = Shown::new(ShownStates { only: Gate::OPEN });
    assert_eq!(format!("{:?}", shown.debug()), "Gate { open: true }");
    assert_eq!(format!("{:?}", shown.debug_mut()), "Gate { open: true }");
}

#[test]
fn with_an_open_context_and_user_code() {
    state_machine! {
        machine Logged<S: CharacterState>(log: (&mut impl Extend<i32>, &i32)) {
            states { Rest: (), Busy: S }
            default Rest;
            on Start buffer(1) {
                _ if *log.1 > 0 => Busy { log.0.extend([self.busy.priority()]) }
                _ => wait,
            }
            observe(change) { log.0.extend([change.next_priority() * 10]) }
        }
    }
    let mut log = Vec::new();
    let mut logged = Logged::at(LoggedStates { rest: (), busy: Gate::OPEN }, LoggedTarget::Rest);
    logged.handle(LoggedEvent::Start, &mut (&mut log, &0));
    logged.tick(&mut (&mut log, &1));
    assert_eq!(log, [2, 20]);
}
