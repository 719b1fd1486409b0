//! Sound declarations whose output resembles what some lint looks for.

use multistate::{CharacterState, state_machine};

/// Not `Eq`, nor `Copy`, and far larger than the other payloads.
#[derive(Clone, Debug, PartialEq)]
pub struct Schedule(pub [f32; 168]);

/// Every field has a default that `Default` would give anyway.
#[derive(CharacterState, Debug, PartialEq, Eq)]
#[state(priority = self.rank, movement_speed_multiplier = -1.0)]
pub struct Valve {
    /// Wider than a priority, but always in its range.
    #[state(default = 0, range = -5..=5)]
    pub rank: i64,
    /// Whether it is stuck.
    #[state(default = false)]
    pub stuck: bool,
}

state_machine! {
    /// Its names share a prefix, and its arms repeat each other.
    #[derive(Debug, PartialEq)]
    pub machine Zones(log: [u8; 2]) {
        #[derive(Default, Eq)]
        states { ZoneNorth: Valve, ZoneSouth: Valve, ZoneEast: (), ZoneHVAC: () }
        multi ZoneAny = [ZoneEast];
        default ZoneAny;

        on SetSchedule(schedule: Schedule) buffer(1) {
            ZoneNorth => wait,
            ZoneSouth => wait,
            _ => {}
        }
        on SetFlags(a: bool, b: bool, c: bool, d: bool, e: bool) {
            _ if a && b && c && d && e => { log[0] += 1; }
            ZoneNorth => ZoneEast,
            ZoneSouth => ZoneEast,
            _ => {}
        }
        on SetLimit(limit: Option<&'static Schedule>) { _ if limit.is_some() => finish, _ => {} }
        on tick { _ if true => {} }
        on finish { _ => { log[1] += 1; } }

        #[derive(Debug)]
        enum ZonesEvent;
    }
}

state_machine! {
    /// It has one state, no events, and a parameter with several bounds.
    #[derive(Debug)]
    pub machine Idler<T: Copy + Send>(_: T) {
        #[derive(Default)]
        states { Idle: () }
        default Idle;
    }
}
