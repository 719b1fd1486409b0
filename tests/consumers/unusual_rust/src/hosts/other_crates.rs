//! Inner machines from another crate, named only by their paths.

use multistate::state_machine;
use multistate_strict_lints::boiler::{self, Cellar, Command};
use multistate_strict_lints::states::Room;
use multistate_strict_lints::thermostat;

#[derive(Default)]
struct Building {
    room: Room,
    cellar: Cellar,
}

type Alias = boiler::Boiler;

state_machine! {
    machine House(building: Building) {
        #[derive(Default)]
        states {
            Lived: () runs(
                heating: thermostat::Thermostat with building.room,
                boiler: Alias with building.cellar,
            ),
            Empty: (),
        }
        default Lived;

        on Start { Lived => pass(heating), Empty => {} }
        on Trip(code: u8) { Lived => pass(heating), Empty => {} }
        on Run { Lived => pass(boiler), Empty => {} }
        on Packet(bytes: &[u8]) { Lived => pass(boiler), Empty => {} }
        on Leave { _ => Empty }
    }
}

fn house() -> (House, Building) {
    let mut building = Building::default();
    (House::new(HouseStates::default(), &mut building), building)
}

#[test]
fn one_that_knows_nothing_of_hosts_is_started_ticked_asked_and_stopped() {
    let (mut house, mut building) = house();
    house.handle(HouseEvent::Start, &mut building);
    house.tick(&mut building);
    assert_eq!((building.room.burning, building.room.degrees), (true, 1));
    house.try_reset(HouseTarget::Lived, &mut building);
    assert!(!building.room.burning);

    house.handle(HouseEvent::Trip(3), &mut building);
    assert!(house.handle(HouseEvent::Leave, &mut building).is_refused());
}

#[test]
fn one_that_is_a_host_passes_a_borrowed_payload_further_in() {
    let (mut house, mut building) = house();
    house.handle(HouseEvent::Run, &mut building);
    house.handle(HouseEvent::Packet(&Vec::from([0; 4])), &mut building);
    assert_eq!(building.cellar.received, 4);
}

#[test]
fn its_events_can_be_those_of_the_host() {
    state_machine! {
        machine Remote(cellar: Cellar) {
            #[derive(Default)]
            states { Linked: () runs(boiler: boiler::Boiler) }
            events Command<'_>;
            default Linked;
            on _ { _ => pass(boiler) }
        }
    }

    let mut cellar = Cellar::default();
    let mut remote = Remote::new(RemoteStates::default(), &mut cellar);
    remote.handle(Command::Lend { degrees: 9 }, &mut cellar);
    assert_eq!(remote.states().boiler.lent_data().map(|tank| tank.degrees), Some(9));
}
