//! The machine.

use bevy::prelude::Component;

use crate::{Fuel, Mut};

multistate::state_machine! {
    #[derive(Component, Clone, Debug)]
    pub(crate) machine Torch(fuel: Mut<'_, Fuel>) {
        #[derive(Default, Clone, Debug)]
        states { Unlit: (), Burning: (), Ash: () final }
        strict;
        default Unlit;

        #[derive(Clone, Debug)]
        enum TorchEvent;

        on Spark { Unlit => Burning, _ => {} }
        on tick {
            Burning if fuel.0 == 0 => Ash,
            Burning => { fuel.0 -= 1 }
        }
    }
}
