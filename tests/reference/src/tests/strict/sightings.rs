//! What the interpreter does when only events, ticks and the listed requests drive it.

use super::homes;
use crate::declaration::{Declaration, StateId};
use crate::interpreter::{ArmUse, Interpreter};
use crate::log;
use crate::random::Random;
use crate::record::Reply;
use crate::script::{Script, Step, Subject};
use crate::world::{World, nowhere};

/// Many short walks, since one that meets a closed leaf sees no more.
const WALKS: u64 = 120;
const STEPS: u64 = 60;

#[derive(Default)]
pub(super) struct Sightings {
    pub(super) reached: Vec<StateId>,
    /// The leaves at or after which a walk came home, with no blow in between.
    pub(super) led_home: Vec<StateId>,
    pub(super) arm_uses: Vec<ArmUse>,
}

impl Sightings {
    pub(super) fn of_random_walks(machine: &Declaration) -> Self {
        let mut sightings = Self::default();
        let (mut script, mut random) = (Script::new(machine), Random::new(machine.seed));
        for walk in 0..WALKS {
            let steps = (0..STEPS).map(|number| match number {
                0 => Step::Seed(walk),
                1 if walk % 2 == 0 => Step::Start,
                1 => Step::New,
                _ if !machine.requests.is_empty() && random.percent(15) => {
                    let (manner, target) = random.pick(&machine.requests);
                    Step::Request(manner, target)
                }
                _ => script.event_or_tick(),
            });
            sightings.walk(machine, (walk * STEPS..).zip(steps));
        }
        sightings
    }

    fn walk(&mut self, machine: &Declaration, steps: impl Iterator<Item = (u64, Step)>) {
        let mut interpreter = Interpreter::at(machine, machine.initial_target());
        let mut world = if machine.has_context { World::new(0) } else { nowhere() };
        let (arms, defaults) = (Vec::from_iter(machine.arms()), homes::defaults(machine));
        let mut since_home = Vec::new();
        for (number, step) in steps {
            log::begin_step(number);
            // A panic is no route.
            if interpreter.perform(&step, &mut world) == Reply::Tripped {
                break;
            }
            if matches!(step, Step::Seed(_)) {
                continue;
            }
            let (status, uses) = (interpreter.status(), interpreter.take_arm_uses());
            let mut changes =
                uses.iter().filter_map(|used| Some((used.arm, used.outcome?.change()?)));
            let is_struck = changes
                .any(|(arm, change)| homes::is_blow(machine, arms[arm], change.next))
                || matches!(step, Step::Request(manner, target) if homes::is_forceful(machine, (manner, target)));
            for leaf in interpreter.take_visits().into_iter().chain([status.current]) {
                add(&mut self.reached, leaf);
                if is_struck {
                    since_home.clear();
                }
                add(&mut since_home, leaf);
                if homes::is_home(machine, leaf) {
                    since_home.drain(..).for_each(|leaf| add(&mut self.led_home, leaf));
                }
            }
            let is_watched = |watcher| defaults.contains(&watcher);
            if status.is_done
                || status.following.is_none() && status.watching.is_some_and(is_watched)
            {
                since_home.drain(..).for_each(|leaf| add(&mut self.led_home, leaf));
            }
            self.arm_uses.extend(uses);
        }
        self.arm_uses.extend(interpreter.take_arm_uses());
    }
}

fn add(leaves: &mut Vec<StateId>, leaf: StateId) {
    if !leaves.contains(&leaf) {
        leaves.push(leaf);
    }
}
