//! Runs `multistate-check` on the guard's own machine and states. Their context borrows from the
//! ECS, so here they get a stand-in that can be cloned.

#![allow(dead_code, reason = "the example is included for its machine, and is not run")]

#[path = "../src/guard.rs"]
mod guard;
#[path = "../src/states.rs"]
mod states;

use std::time::Duration;

use bevy::prelude::*;
use guard::{Guard, GuardEvent, GuardStates};
use multistate_bevy_example::{Position, Stamina};
use multistate_check::explore;

type Ctx<'guard, 'shared> = Yard;

/// The guard never gets anywhere in it: only the distance matters, and the checker varies that.
#[derive(Clone, Debug)]
struct Yard {
    stamina: Stamina,
    intruder: Intruder,
    time: Time,
}

#[derive(Clone, Debug)]
struct Intruder {
    position: Vec2,
}

impl Yard {
    fn distance_to_intruder(&self) -> f32 {
        self.intruder.position.length()
    }

    fn move_toward(&mut self, _goal: Vec2, _speed: f32) {}
}

#[test]
fn the_guard_cannot_get_stuck() {
    let mut time = Time::default();
    // A power of two, so that the stamina comes back to the very same values.
    time.advance_by(Duration::from_secs(1) / 64);
    let mut yard =
        Yard { stamina: Stamina(1.0), intruder: Intruder { position: Vec2::ZERO }, time };
    let guard = Guard::new(GuardStates::default(), &mut yard);
    let found = explore(guard, yard)
        .events([GuardEvent::Stun(0), GuardEvent::Stun(50)])
        .vary("the intruder is in sight", |yard| yard.intruder.position.x = 0.0)
        .vary("is just out of sight", |yard| yard.intruder.position.x = 16.0)
        .vary("is far away", |yard| yard.intruder.position.x = 30.0)
        .key(|guard, yard| format!("{guard:?} {:?} {:?}", yard.stamina, yard.intruder))
        .run();
    found.assert_ok();
    assert!(found.unreached().is_empty() && found.idle_arms().is_empty(), "{found}");
}
