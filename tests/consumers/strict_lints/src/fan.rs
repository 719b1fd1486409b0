//! A private machine with no context, whose states are private too.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState)]
#[state(can_enter, can_exit, movement_speed_multiplier = self.speed)]
struct Spin {
    #[state(default = 2.0, range = 0.0..=1.0)]
    speed: f32,
    #[state(default = 1.0)]
    demand: f64,
}

impl Spin {
    fn can_enter(&self) -> bool {
        self.demand > 0.0
    }

    fn can_exit(&self) -> bool {
        self.demand < 1.0
    }
}

/// Has a destructor, which some lints treat differently.
#[derive(Clone)]
struct Order(f64);

impl Drop for Order {
    fn drop(&mut self) {
        self.0 = 0.0;
    }
}

state_machine! {
    machine Fan {
        #[derive(Default)]
        states { Powered: () { Spin }, Still: () }
        auto multi Run = [Spin, Still];
        default Run;

        on Demand(order: Order) buffer(1) {
            Powered => { self.spin.demand = order.0 }
            Still => wait,
        }
        on Ignore(order: Order) { _ => {} }
        on tick { Still after(5) => finish }
        observe(_) {}
    }
}

/// The fan's speed at first, and once there is no demand.
#[must_use]
pub fn fan_speeds() -> [f32; 2] {
    let mut fan = Fan::new(FanStates::default());
    let before = fan.movement_speed_multiplier();
    for event in [FanEvent::Ignore(Order(1.0)), FanEvent::Demand(Order(0.0))] {
        let _ = fan.handle(event);
    }
    let _ = fan.tick();
    [before, fan.movement_speed_multiplier()]
}
