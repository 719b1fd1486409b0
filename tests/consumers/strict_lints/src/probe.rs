//! A public machine with parameters and an open context.

use multistate::{CharacterState, state_machine};

/// A source of readings.
pub trait Sensor {
    /// The temperature.
    fn read(&self) -> i16;
}

/// What a [`Probe`] is lent for one call.
#[derive(Debug)]
pub struct Bus<'a, 'b, S> {
    /// Where readings come from.
    pub sensor: &'a S,
    /// Where they go.
    pub reading: &'b mut i16,
}

/// Takes a reading on entry, and corrects it by a table.
#[derive(CharacterState, Debug)]
#[state(context = Bus<'_, '_, impl Sensor>, on_enter)]
pub struct Sample<'a, const N: usize> {
    /// What to add to each reading in turn.
    pub offsets: &'a [i16; N],
    /// How many readings have been taken.
    pub taken: usize,
}

impl<const N: usize> Sample<'_, N> {
    fn on_enter(&mut self, bus: &mut Bus<'_, '_, impl Sensor>) {
        *bus.reading = bus.sensor.read() + self.offsets[self.taken % N];
        self.taken += 1;
    }
}

state_machine! {
    #[derive(Debug)]
    pub machine Probe<'a, Rest, Request, const N: usize>(bus: Bus<'_, '_, impl Sensor>)
    where
        Request: Clone + Into<i16>,
    {
        states { Sample: Sample<'a, N>, Rest }
        multi Idle = [Rest];
        default Idle;
        timed;

        on Measure(extra: Request) buffer(2) {
            Rest => Sample,
            Sample => { *bus.reading += extra.into() }
        }

        #[derive(Debug)]
        enum ProbeEvent;
    }
}
