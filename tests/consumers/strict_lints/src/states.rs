//! Public states, which between them use every hook and option.

use multistate::{Change, CharacterState, Flow, Machine};

use crate::thermostat::{Thermostat, ThermostatStateId};

/// What the states measure and control.
#[derive(Debug, Default)]
pub struct Room {
    /// The temperature.
    pub degrees: i16,
    /// Whether the burner is lit.
    pub burning: bool,
    /// How often the thermostat has changed state.
    pub changes: u32,
}

/// Warms a cold room, and goes on a little beyond the point at which it starts.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[state(context = Room, can_enter, can_stay, on_enter, on_exit, update, on_validate)]
#[state(priority = 1, movement_speed_multiplier = f32::from(self.rate))]
pub struct Heating {
    /// It starts below this temperature.
    #[state(default = 18, range = 5..=30)]
    pub start: i16,
    /// It stops at this one.
    #[state(default = 20, range = ..=35)]
    pub stop: i16,
    /// Degrees in each tick.
    #[state(default = 1, range = 1..)]
    pub rate: i16,
    /// How often it has been lit.
    pub ignitions: u32,
    /// The ticks for which it has burnt since it was last lit.
    pub burnt: u32,
}

impl Heating {
    const fn can_enter(&self, room: &Room) -> bool {
        room.degrees < self.start
    }

    const fn can_stay(&self, room: &Room) -> bool {
        room.degrees < self.stop
    }

    const fn on_enter(&mut self, room: &mut Room) {
        self.ignitions += 1;
        room.burning = true;
    }

    const fn on_exit(&mut self, room: &mut Room) {
        self.burnt = 0;
        room.burning = false;
    }

    const fn update(&mut self, room: &mut Room) {
        self.burnt += 1;
        room.degrees += self.rate;
    }

    fn on_validate(&mut self) {
        self.stop = self.stop.max(self.start);
    }
}

/// Waits for a hot room to cool.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[state(context = Room, can_enter(change), update(skip), priority = self.urgency)]
pub struct Cooling {
    /// It starts above this temperature.
    #[state(default = 26)]
    pub start: i16,
    /// Its priority, which needs no cast.
    pub urgency: i32,
    /// The last forecast that it was given.
    pub forecast: i32,
}

impl Cooling {
    const fn can_enter(&self, room: &Room, change: Change<impl Machine>) -> bool {
        room.degrees > self.start && change.previous().is_some()
    }

    /// Not a hook.
    pub const fn update(&mut self, forecast: i32) {
        self.forecast = forecast;
    }
}

/// The priorities above those of normal running.
#[derive(Clone, Copy, Debug)]
pub enum Rank {
    /// Maintenance.
    Service = 5,
    /// A fault.
    Emergency = 9,
}

/// Flushes the pipes, for longer after heating.
#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[state(machine = Thermostat, on_enter(change), update)]
#[state(can_exit(higher_priority), priority = Rank::Service)]
pub struct Purge(u8);

impl Purge {
    fn on_enter(&mut self, change: Change<Thermostat>) {
        self.0 = if change.previous() == Some(ThermostatStateId::Heating) { 2 } else { 1 };
    }

    const fn update(&mut self) -> Flow {
        self.0 = self.0.saturating_sub(1);
        if self.0 == 0 { Flow::Finish } else { Flow::Continue }
    }
}

/// A stop that only a reset ends.
#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[state(can_exit(never), priority = Rank::Emergency, crate = ::multistate)]
pub enum Fault {
    /// None has occurred.
    #[default]
    Clear,
    /// The code of the last one.
    Code(u8),
}
