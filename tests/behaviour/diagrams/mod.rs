//! `GRAPH`, and the diagrams drawn from it.

mod awkward;
mod conditions;
mod data;
mod drawing;
mod host;
mod host_data;
mod host_drawing;
mod reading;

use multistate::state_machine;

use crate::support::World;
use crate::support::probes::{Flip, Jump, Run};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Alive: () { Ground: () { Run, Stand: () }, Flip, Jump }, Hurt: () }
        auto multi Idle = [Run, Stand];
        multi Leap = [Jump, Flip, Idle];
        initial Hurt;
        default Idle;

        on finish { Hurt => resume Alive }
        on tick { Hurt after(12) if world.ask("healed") => finish }
        on Hit { _ => force Hurt }
        on Press buffer(3) { Hurt => wait, Ground | Flip => Leap, Jump => {} }
        on Halt { Run => cancel only Stand, _ => reset Idle }
    }
}
