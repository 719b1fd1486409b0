//! A machine with everything that a save can hold. The fixtures depend on its declaration.

use multistate::{CharacterState, Flow, Outcome, state_machine};
use serde::{Deserialize, Serialize};

use crate::support::World;
use crate::support::probes::{Flip, Hurt, Run, Stand};

/// Four frames that nothing but force interrupts.
#[derive(CharacterState, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[state(can_exit(never), on_enter, update)]
pub(super) struct Swing {
    pub(super) frame: u8,
    pub(super) power: u8,
}

impl Swing {
    fn on_enter(&mut self) {
        self.frame = 0;
    }

    fn update(&mut self) -> Flow {
        self.frame = self.frame.saturating_add(1);
        if self.frame < 4 { Flow::Continue } else { Flow::Finish }
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub(super) machine Fighter(world: World) {
        #[derive(Default)]
        states { Feet: () { Stand, Run }, Combo: () { Slash: Swing, Flip, Thrust: Swing }, Hurt }
        auto multi Idle = [Run, Stand];
        auto multi FollowUp = [Flip, Thrust];
        multi Opener = [Slash];
        default Idle;

        on Attack(power: u8) buffer(5) {
            Hurt => wait,
            Slash => FollowUp { self.thrust.power = power }
            _ => Opener { self.slash.power = power }
        }
        on Hit { _ => force Hurt }
        on Rally { _ => resume Combo }
        on tick { Hurt after(4) => resume Feet }
    }
}

/// A fighter who ran, slashed, is three frames into a thrust, and keeps a third attack.
pub(super) fn mid_combo() -> Fighter {
    let mut world = World::denying(&["Flip.can_enter"]);
    let mut fighter = Fighter::new(FighterStates::default(), &mut world);
    for (power, ticks) in [(10, 2), (20, 4), (30, 1)] {
        fighter.handle(FighterEvent::Attack(power), &mut world);
        for _ in 0..ticks {
            fighter.tick(&mut world);
        }
    }
    fighter
}

/// Makes the call that `roll` picks, and returns all that could be seen of it.
pub(super) fn play(fighter: &mut Fighter, roll: usize) -> (Outcome<Fighter>, World) {
    let mut world = World::denying(&[["Flip.can_enter", "Run.can_enter"][roll / 12 % 2]]);
    let outcome = match roll % 12 {
        0 | 1 => fighter.handle(FighterEvent::Attack(roll as u8), &mut world),
        2 => fighter.handle(FighterEvent::Hit, &mut world),
        3 => fighter.handle(FighterEvent::Rally, &mut world),
        _ => fighter.tick(&mut world).map_or(Outcome::Unchanged, Outcome::Changed),
    };
    (outcome, world)
}
