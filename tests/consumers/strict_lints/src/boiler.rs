//! Public machines that use frame data, every way to choose, data, and machines inside machines.

use multistate::{Change, CharacterState, Machine, Timing, state_machine};

/// What a [`Burner`] works on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tank {
    /// The temperature.
    pub degrees: u32,
    /// How often a host has stopped a flame.
    pub stops: u64,
}

/// What a [`Boiler`] works on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cellar {
    /// The one that is always there.
    pub tank: Tank,
    /// The bytes that have been received.
    pub received: usize,
}

/// Warms the tank by a degree for each unit of time.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[state(context = Tank, can_enter(once), can_stay(time), can_exit(time))]
#[state(update(time), on_exit(change, time))]
pub struct Flame {
    /// It is not lit at this temperature or above.
    #[state(default = 60)]
    pub limit: u32,
    /// The time for which it has burnt.
    pub burnt: u32,
    /// The length of the last burn.
    pub last: u32,
}

impl Flame {
    const fn can_enter(&self, tank: &Tank) -> bool {
        tank.degrees < self.limit
    }

    const fn can_stay(&self, tank: &Tank, time: Timing) -> bool {
        tank.degrees + time.step() <= self.limit
    }

    const fn can_exit(&self, _: &Tank, time: Timing) -> bool {
        time.elapsed() <= self.burnt
    }

    const fn update(&mut self, tank: &mut Tank, time: Timing) {
        self.burnt += time.step();
        tank.degrees += time.step();
    }

    fn on_exit(&mut self, tank: &mut Tank, change: Change<impl Machine>, time: Timing) {
        self.last = time.elapsed();
        tank.stops += u64::from(change.is_stop());
    }
}

state_machine! {
    /// Fires once when it is asked to, and is then done.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub machine Burner(tank: Tank) {
        #[derive(Default)]
        states {
            Cold: (),
            Firing: () lasts(50) cooldown(5) { Spark: () lasts(1), Flame lasts(3) },
            Vent: () lasts(2) cooldown(tank.degrees),
            Locked: () final,
        }
        timed(time) by updates;
        strict(force Locked);
        default Cold;

        /// Lights the flame, and then lets the fumes out.
        sequence Cycle = [Spark, Flame, Vent];
        /// Which comes first is left to chance.
        random multi Drill = [Cycle: 3, Vent, Locked: 0.0];
        /// Follows the temperature.
        auto best multi Need margin(0.5) = [Drill: 1_u64 << 40, Cold: tank.degrees];

        on Light buffer(3) apart { Cold => Cycle, _ => wait }
        on Test(heat: u32) buffer(3) apart { Cold => Drill { tank.degrees += heat } _ => wait }
        on Regulate buffer(3) { Firing during(..2) => wait, Locked | Vent => {}, _ => Need }
        on tick {
            Firing every(10) if time.step() > 0 => { tank.degrees += time.elapsed() }
            Firing after(40) => finish,
        }
        on finish { Vent => done { tank.degrees -= 1 } }
    }
}

/// What a [`Boiler`] is told.
#[derive(Clone, Copy, Debug)]
pub enum Command<'a> {
    /// Start to heat.
    Run,
    /// Light the burners.
    Light,
    /// Heat a tank that has been brought in.
    Lend {
        /// Its temperature.
        degrees: u32,
    },
    /// Some bytes from the control room.
    Packet(&'a [u8]),
    /// Stop.
    Halt,
}

state_machine! {
    /// Runs several burners.
    #[derive(Clone, Copy, Debug)]
    pub machine Boiler(cellar: Cellar) {
        #[derive(Default)]
        states {
            Off: (),
            Running: () runs(
                main: Burner with cellar.tank,
                resume spare: Burner with cellar.tank = BurnerStates::default(),
                pause modem: Modem with cellar.received,
            ),
            Lent(Tank): () runs(portable: Burner with Lent),
            Returned(u32): (),
        }
        events Command<'_>;
        strict;
        default Off;

        on Run { Returned(degrees) => Running { cellar.tank.degrees = degrees } _ => Running }
        on Light { Running => pass(main, spare), Lent => pass(portable), _ => {} }
        on Lend { degrees: u32 } buffer(2) { Off => Lent(Tank { degrees, stops: 0 }), _ => wait }
        on Packet(bytes: &[u8]) { Running => pass(modem), _ => {} }
        on _ { Lent(tank) => Returned(tank.degrees), _ => cancel Off }
        on tick {
            Returned(degrees) if *degrees == 0 => done { *degrees = 1 }
            Returned(degrees) => { *degrees -= 1 }
        }
    }
}

state_machine! {
    /// Counts bytes. Its generated event borrows.
    #[derive(Clone, Copy, Debug)]
    pub machine Modem(received: usize) {
        #[derive(Default)]
        states { Listening: () }
        default Listening;

        on Packet(bytes: &[u8]) { _ => { *received += bytes.len() } }

        #[derive(Debug)]
        enum ModemEvent;
    }
}
