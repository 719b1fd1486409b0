//! A villager who does whatever is most pressing, and sticks with it for a while.

use multistate::{CharacterState, state_machine};

state_machine! {
    /// Weighs the needs again in every tick.
    #[derive(Clone, Debug)]
    pub machine Villager(needs: Needs) {
        #[derive(Default)]
        states {
            Eat: Task = Task { hunger: -6, fatigue: 1, chores: 1 },
            Sleep: Task = Task { hunger: 1, fatigue: -4, chores: 1 },
            Work: Task = Task { hunger: 1, fatigue: 1, chores: -3 },
            Stroll: Task = Task { hunger: 1, fatigue: 1, chores: 1 },
        }
        strict;

        // A score that is not above 0 takes its member out, so a need counts from 20.
        best multi Pressing margin(needs.persistence) = [
            Eat: needs.hunger - 20,
            Sleep: needs.fatigue - 20,
            Work: needs.chores - 20,
        ];
        auto multi Day = [Pressing, Stroll];
        default Day;
    }
}

/// What drives a villager. Each need is from 0 to 100.
#[derive(Clone, Debug)]
pub struct Needs {
    /// Eating lowers it.
    pub hunger: i32,
    /// Sleep lowers it.
    pub fatigue: i32,
    /// Work lowers it.
    pub chores: i32,
    /// By how much another need must lead, to take the villager from a task.
    pub persistence: i32,
}

impl Needs {
    /// Those of a morning on which everything is urgent at once.
    pub fn at_dawn(persistence: i32) -> Self {
        Self { hunger: 80, fatigue: 70, chores: 75, persistence }
    }
}

/// An activity, as what one tick of it adds to each need.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Needs, update)]
pub struct Task {
    hunger: i32,
    fatigue: i32,
    chores: i32,
}

impl Task {
    fn update(&mut self, needs: &mut Needs) {
        needs.hunger = (needs.hunger + self.hunger).clamp(0, 100);
        needs.fatigue = (needs.fatigue + self.fatigue).clamp(0, 100);
        needs.chores = (needs.chores + self.chores).clamp(0, 100);
    }
}
