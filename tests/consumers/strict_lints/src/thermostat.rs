//! A public machine that uses every item and every kind of arm.

use core::fmt::Debug;

use multistate::state_machine;

use crate::states::{Cooling, Fault, Heating, Purge, Room};

state_machine! {
    /// Keeps a [`Room`] comfortable.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub machine Thermostat(room: Room) {
        #[derive(Default)]
        states {
            Off: (),
            Running: () {
                /// See [`Heating`].
                Heating,
                Cooling = Cooling { start: 28, ..Cooling::default() },
                Holding: (),
            },
            Purge,
            Fault,
            #[cfg(any())]
            Defrost,
        }

        multi Active = [Heating, Cooling];
        auto multi Regulate = [Defrost, Active, Holding];
        default Regulate;
        initial Off;

        on Start { Off => Regulate, Running | Purge | Fault => {} }
        on Pause { _ => Off }
        on Resume { Off => resume Running, _ => {} }
        on Hold { Active => cancel only Holding, _ => {} }
        on Clean buffer(3) { Off => wait, _ => reset Purge }
        on Adjust(start: i16, _source: u8) buffer(self.heating.ignitions + 1) {
            Fault => wait,
            _ if start > room.degrees => { self.heating.start = start }
            _ => {}
        }
        on Trip(code: u8) { _ => force Fault { self.fault = Fault::Code(code) } }
        on Clear(code: u8) { Fault => finish, _ => {} }

        on tick {
            Heating after(100) if room.burning => Purge,
            Holding after(u32::from(room.degrees.unsigned_abs())) => reset Regulate,
        }
        on finish { Fault => Off { self.fault = Fault::Clear } }
        observe(change) { room.changes += u32::from(change.previous().is_some()) }

        view debug: dyn Debug;

        #[derive(Clone, Copy, Debug)]
        enum ThermostatEvent;
        #[repr(u8)]
        enum ThermostatStateId;
        #[non_exhaustive]
        enum ThermostatTarget;
    }
}
