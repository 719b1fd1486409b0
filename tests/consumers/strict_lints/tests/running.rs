//! The strict crate's machines work, as seen from another crate.

use multistate_strict_lints::lint_bait::{
    Idler, IdlerStates, Zones, ZonesEvent, ZonesStateId, ZonesStates, ZonesTarget,
};
use multistate_strict_lints::probe::{Bus, Probe, ProbeEvent, ProbeStates, Sample, Sensor};
use multistate_strict_lints::states::{Fault, Room};
use multistate_strict_lints::thermostat::{
    Thermostat, ThermostatEvent as Event, ThermostatStateId as Id, ThermostatStates,
};
use multistate_strict_lints::{fan_speeds, first_light};

fn heating() -> (Thermostat, Room) {
    let mut room = Room { degrees: 17, ..Room::default() };
    let mut thermostat = Thermostat::new(ThermostatStates::default(), &mut room);
    thermostat.handle(Event::Start, &mut room);
    (thermostat, room)
}

#[test]
fn the_thermostat_heats_up_to_its_setting() {
    let (mut thermostat, mut room) = heating();
    assert!(room.burning);
    for _ in 0..5 {
        thermostat.tick(&mut room);
    }
    assert_eq!((thermostat.current(), room.degrees, room.changes), (Id::Holding, 20, 2));
}

#[test]
fn a_fault_interrupts_a_purge_and_holds_until_cleared() {
    let (mut thermostat, mut room) = heating();
    thermostat.handle(Event::Clean, &mut room);
    assert_eq!(format!("{:?}", thermostat.debug()), "Purge(2)");

    thermostat.handle(Event::Trip(7), &mut room);
    assert!(thermostat.handle(Event::Pause, &mut room).is_refused());
    assert_eq!(thermostat.states().fault, Fault::Code(7));

    thermostat.handle(Event::Clear(7), &mut room);
    thermostat.tick(&mut room);
    assert_eq!((thermostat.current(), thermostat.states().fault), (Id::Off, Fault::Clear));
}

#[test]
fn the_probe_takes_a_sensor_from_another_crate() {
    struct Steady;

    impl Sensor for Steady {
        fn read(&self) -> i16 {
            20
        }
    }

    let mut reading = 0;
    let bus = &mut Bus { sensor: &Steady, reading: &mut reading };
    let states = ProbeStates { sample: Sample { offsets: &[2], taken: 0 }, rest: () };
    let mut probe = Probe::new(states, bus);
    probe.handle(ProbeEvent::Measure(0_u8), bus);
    probe.handle(ProbeEvent::Measure(1), bus);
    assert_eq!(reading, 23);
}

#[test]
fn the_private_machines_run() {
    assert_eq!(fan_speeds(), [1.0, 0.0]);
    assert_eq!(first_light(), "Red");
}

#[test]
fn the_lint_bait_runs() {
    let mut log = [0; 2];
    let mut zones = Zones::at(ZonesStates::default(), ZonesTarget::ZoneNorth);
    zones.handle(ZonesEvent::SetFlags(true, true, true, true, true), &mut log);
    zones.handle(ZonesEvent::SetFlags(true, true, true, true, false), &mut log);
    assert_eq!((zones.current(), log), (ZonesStateId::ZoneEast, [1, 0]));
    assert_eq!(Idler::new(IdlerStates::default(), &mut 0).tick(&mut 0), None);
}
