//! No input makes the player panic, and none but NaN makes NaN.

use std::collections::BTreeSet;

use multistate::CharacterState;
use multistate::platformer::{
    Movement, Player, PlayerEvent, PlayerStateId, PlayerStates, PlayerTarget,
};

use crate::body::Body;
use crate::random::Random;
use crate::settings;

const SEEDS: u64 = 400;
const STEPS: u32 = 60;

struct Trial {
    seed: u64,
    random: Random,
    player: Player,
    movement: Movement,
    body: Body,
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut body = Body::standing();
        let player = Player::new(PlayerStates::default(), &mut body);
        Self { seed, random: Random::new(seed), player, movement: Movement::default(), body }
    }

    fn edit_settings(&mut self) {
        for setting in settings::OF_STATES {
            *(setting.field)(self.player.states_mut()) = self.random.number();
        }
        for setting in settings::OF_MOVEMENT {
            *(setting.field)(&mut self.movement) = self.random.number();
        }
        self.player.states_mut().air_jump.count = [0, 1, 2, u8::MAX][self.random.below(4)];
    }

    fn validate(&mut self) {
        self.player.states_mut().validate();
        self.movement.validate();
    }

    fn replace_body(&mut self) {
        let random = &mut self.random;
        self.body = Body {
            stick: random.vector(),
            runs: random.flag(),
            holds_jump: random.flag(),
            grounded: random.flag(),
            vx: random.number(),
            vy: random.number(),
            normals: (0..random.below(4)).map(|_| random.vector()).collect(),
            nearby: random.flag().then(|| (0.1, random.vector())),
            gravity: random.number(),
            dt: random.number(),
            ..Body::default()
        };
    }

    fn step(&mut self) {
        let Self { random, player, movement, body, .. } = self;
        match random.below(24) {
            0..=3 => player.handle(PlayerEvent::JumpPressed, body),
            4 | 5 => player.handle(PlayerEvent::AttackPressed, body),
            6 => player.handle(PlayerEvent::Hit(random.vector().into()), body),
            7 => player.handle(PlayerEvent::LethalHit, body),
            8..=10 => {
                player.force_set(PlayerTarget::ALL[random.below(PlayerTarget::ALL.len())], body)
            }
            _ => player.handle(PlayerEvent::Respawn, body),
        };
        player.tick(body);
        movement.steer(body, player.movement_speed_multiplier());
    }

    #[track_caller]
    fn assert_output_has_no_nan(&self) {
        let Body { vx, vy, strikes, .. } = &self.body;
        let struck = strikes.iter().flat_map(|(damage, force)| [damage, force]);
        let has_nan = [vx, vy].into_iter().chain(struck).any(|number| number.is_nan());
        assert!(!has_nan, "seed {}: {:?} from {:?}", self.seed, self.body, self.player);
    }
}

/// Runs each seed's trial, and checks that together they reached every state.
fn for_all_seeds(step: impl Fn(&mut Trial)) -> Vec<Trial> {
    let mut trials: Vec<_> = (0..SEEDS).map(Trial::new).collect();
    let mut visited = BTreeSet::new();
    for trial in &mut trials {
        for _ in 0..STEPS {
            if trial.random.below(4) == 0 {
                trial.edit_settings();
            }
            step(trial);
            visited.insert(trial.player.current());
        }
    }
    assert_eq!(visited.len(), PlayerStateId::ALL.len(), "only {visited:?}");
    trials
}

#[test]
fn numbers_make_no_nan_even_if_infinite_or_out_of_range() {
    let trials = for_all_seeds(|trial| {
        trial.replace_body();
        trial.step();
        trial.assert_output_has_no_nan();
    });
    for Trial { seed, player, .. } in trials {
        // The timers are private, but `Debug` shows them.
        assert!(!format!("{player:?}").contains("NaN"), "seed {seed}: {player:?}");
    }
}

#[test]
fn nan_in_validated_settings_or_in_normals_goes_no_further() {
    for_all_seeds(|trial| {
        trial.replace_body();
        trial.random.gives_nan = true;
        trial.body.normals.insert(0, trial.random.vector());
        trial.edit_settings();
        trial.validate();
        trial.random.gives_nan = false;
        trial.step();
        trial.assert_output_has_no_nan();
    });
}

#[test]
fn nan_anywhere_causes_no_panic_and_does_not_linger() {
    for_all_seeds(|trial| {
        trial.random.gives_nan = true;
        trial.edit_settings();
        trial.replace_body();
        trial.step();

        trial.random.gives_nan = false;
        trial.validate();
        trial.replace_body();
        trial.step();
        trial.assert_output_has_no_nan();
    });
}
