//! What to do next, and how long to wait for it. Times are in milliseconds.

use multistate::state_machine;

/// What the rest of the device sees.
#[derive(Debug, Default)]
pub struct Station {
    /// The latest reading, in 256ths of a degree.
    pub temperature: Option<i16>,
    /// How many readings there have been.
    pub readings: u32,
    /// How many transfers have failed since the last reading.
    pub failures: u32,
    /// Whether the display is lit.
    pub is_lit: bool,
}

const MOST_RETRIES: u32 = 3;

state_machine! {
    /// Starts a conversion, waits for it, reads it, and rests.
    pub machine Thermometer(station: Station) {
        #[derive(Default)]
        states { Starting: (), Converting: (), Reading: (), Resting: (), Retrying: () }
        strict;
        default Starting;

        on Started { Starting => Converting, _ => {} }
        on Measured(temperature: i16) {
            Reading => Resting {
                (station.temperature, station.failures) = (Some(temperature), 0);
                station.readings += 1;
            }
            _ => {}
        }
        on BusFailed { Starting | Reading => Retrying, _ => {} }

        on LightPressed { _ => { station.is_lit ^= true } }
        on OffPressed { _ => done }

        on enter { Retrying => { station.failures += 1 } }
        on tick {
            Starting | Reading after(250) => Retrying,
            Converting after(30) => Reading,
            Resting after(100) => Starting,
            Retrying if station.failures > MOST_RETRIES => done,
            Retrying after(10 << station.failures) => Starting,
        }
    }
}
