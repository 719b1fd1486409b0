//! Plays as a person does: it watches the game, and touches only the controls.

use multistate_level::enemy::EnemyStateId;
use multistate_level::hero::AcrobatStateId;
use multistate_level::input::{Input, Presses};
use multistate_level::level::{HILL_LEFT, HILL_RIGHT, HILL_TOP, Level};
use multistate_level::{Cue, Game, Vector};

/// Twenty seconds.
const PATIENCE: usize = 1200;

pub struct Pilot {
    pub game: Game,
    /// What the next step gets. Buttons stay held, and presses last for one step.
    pub input: Input,
    pub inputs: Vec<Input>,
    /// Each state that the hero has entered, with the number of the step.
    pub entered: Vec<(usize, AcrobatStateId)>,
    /// The states that the enemy has been in, in order.
    pub enemy_states: Vec<EnemyStateId>,
    /// The same for the boss, or in a fight for its inner machine.
    pub boss_states: Vec<&'static str>,
}

impl Pilot {
    pub fn new(level: Level) -> Self {
        let game = Game::new(level);
        let enemy_states = vec![game.guard.machine.current()];
        let (inputs, entered, boss_states) = Default::default();
        Self { game, input: Input::default(), inputs, entered, enemy_states, boss_states }
    }

    pub fn position(&self) -> Vector {
        self.game.hero.body.position()
    }

    pub fn feet(&self) -> Vector {
        self.game.hero.body.feet(1.0)
    }

    #[track_caller]
    pub fn assert_stands_at(&self, height: f32) {
        assert!(self.is_grounded() && (self.feet().y - height).abs() < 0.03, "at {}", self.feet());
    }

    /// The states that the hero has entered after the first `count`.
    pub fn entered_since(&self, count: usize) -> Vec<AcrobatStateId> {
        self.entered[count..].iter().map(|entry| entry.1).collect()
    }

    pub fn state(&self) -> AcrobatStateId {
        self.game.hero.player.current()
    }

    pub fn enemy_state(&self) -> EnemyStateId {
        self.game.guard.machine.current()
    }

    pub fn is_grounded(&self) -> bool {
        self.game.hero.body.is_grounded()
    }

    pub fn step(&mut self) -> Vec<Cue> {
        let cues = self.game.step(self.input);
        for cue in &cues {
            if let Cue::Changed(change) = cue {
                self.entered.push((self.inputs.len(), change.next()));
            }
        }
        self.enemy_states.push(self.enemy_state());
        self.enemy_states.dedup();
        let keeper = &self.game.keeper;
        let tactic = keeper.tactics().map(|tactics| tactics.current().name());
        self.boss_states.push(tactic.unwrap_or(keeper.machine.current().name()));
        self.boss_states.dedup();
        self.inputs.push(self.input);
        self.input.presses = Presses::default();
        cues
    }

    pub fn run(&mut self, steps: u32) {
        for _ in 0..steps {
            self.step();
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..PATIENCE {
            if is_done(self) {
                return;
            }
            self.step();
        }
        panic!("stuck in {} at {}, after {:?}", self.state(), self.position(), self.entered);
    }

    /// Walks, or drifts through the air, to `x`, and lets go of the stick.
    #[track_caller]
    pub fn go_to(&mut self, x: f32) {
        self.input.stick = (x - self.position().x).signum();
        self.wait_until(|pilot| (x - pilot.position().x) * pilot.input.stick <= 0.0);
        self.input.stick = 0.0;
    }

    /// Presses jump, and holds it for as long as the jump lasts.
    #[track_caller]
    pub fn jump(&mut self) {
        (self.input.presses.jump, self.input.holds_jump) = (true, true);
        self.step();
        self.wait_until(|pilot| !pilot.state().in_jump());
        self.input.holds_jump = false;
    }

    pub fn dash(&mut self) {
        self.input.presses.dash = true;
        self.step();
    }

    pub fn attack(&mut self) {
        self.input.presses.attack = true;
        self.step();
    }

    /// From the start to the top of the hill, by a jump and an air jump.
    pub fn climb_hill(&mut self) {
        self.wait_until(Self::is_grounded);
        self.input.stick = 1.0;
        self.jump();
        self.jump();
        self.go_to(HILL_LEFT.midpoint(HILL_RIGHT));
        self.wait_until(Self::is_grounded);
        assert!(self.position().y > HILL_TOP, "fell short, at {}", self.position());
    }

    /// From the start to the enemy's side of the hill.
    pub fn enter_yard(&mut self) {
        self.climb_hill();
        self.go_to(14.0);
        self.wait_until(Self::is_grounded);
    }
}
