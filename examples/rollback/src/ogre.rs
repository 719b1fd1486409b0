//! An enemy of both players. No input drives it, so the peers agree on it only if a rollback
//! restores its dice, its cooldowns and the machines inside it.

use multistate::platformer::{Character, Movement};
use multistate::state_machine;
use serde::Serialize;

use crate::body::Body;
use crate::{Fighter, Input};

/// As a share of a player's speed.
const PACE: f32 = 0.3;

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize)]
    pub machine Legs(stick: i8) {
        #[derive(Default)]
        states { Stand: () lasts(20), Left: () lasts(45), Right: () lasts(45) }
        timed by updates;
        strict;

        random multi Wander = [Left, Right];
        default Stand;

        on finish { Stand => Wander }
        on tick { Stand => { *stick = 0 } Left => { *stick = -1 } Right => { *stick = 1 } }
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize)]
    pub machine Club(body: Body) {
        #[derive(Default)]
        states {
            Ready: () lasts(70),
            Poke: () lasts(10),
            Windup: () lasts(25) cooldown(300),
            Smash: () lasts(10),
        }
        timed by updates;
        strict;

        sequence Slam = [Windup, Smash];
        random multi Swing = [Slam: 2, Poke];
        default Ready;

        on finish { Ready => Swing }
        on enter { Poke => { body.strike(4.0, 3.0) } Smash => { body.strike(15.0, 12.0) } }
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize)]
    pub machine Brain(body: Body) {
        #[derive(Default)]
        states {
            Hunt: () lasts(200) runs(legs: Legs with body.input.stick, pause club: Club),
            Yawn: () lasts(30),
            Nap: () lasts(120) cooldown(600),
            Stunned: () lasts(40) cooldown(240),
        }
        timed by updates;
        strict;

        random multi Rest = [Nap, Yawn];
        default Hunt;

        #[derive(Clone, Debug)]
        enum BrainEvent;

        on Hit { _ => Stunned }
        on finish { Hunt => Rest }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ogre {
    pub machine: Brain,
    /// The hits that did not stun it.
    pub shrugs: u32,
    body: Body,
}

impl Ogre {
    /// Every peer must pass the same seed.
    pub fn new(seed: u64) -> Self {
        let mut body = Body::standing_at(0.0);
        let mut machine = Brain::new(BrainStates::default(), &mut body);
        machine.seed(seed);
        Self { machine, shrugs: 0, body }
    }

    pub(crate) fn advance(&mut self) {
        self.body.begin_frame(Input::default());
        self.machine.tick(&mut self.body);
        Movement::default().steer(&mut self.body, PACE);
        self.body.step_physics();
    }

    /// Takes the hit of each fighter who strikes within reach, and delivers its own.
    pub(crate) fn trade_blows(&mut self, fighters: &mut [Fighter]) {
        for fighter in fighters {
            if fighter.body.blow_on(&self.body).is_some() {
                let outcome = self.machine.handle(BrainEvent::Hit, &mut self.body);
                self.shrugs += u32::from(outcome.is_refused());
            }
            fighter.suffer(self.body.blow_on(&fighter.body));
        }
    }
}
