//! The ready-made `Player` in the loop that its documentation asks for.

use multistate::Outcome;
use multistate::platformer::{Movement, Player, PlayerEvent, PlayerStateId, PlayerStates};

use crate::body::Body;

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) player: Player,
    pub(crate) body: Body,
}

impl Game {
    /// One tick in, so that the states have seen where the body is.
    pub(crate) fn new(mut body: Body) -> Self {
        let mut player = Player::new(PlayerStates::default(), &mut body);
        player.tick(&mut body);
        body.clips.clear();
        Self { player, body }
    }

    pub(crate) fn state(&self) -> PlayerStateId {
        self.player.current()
    }

    pub(crate) fn send(&mut self, event: PlayerEvent) -> Outcome<Player> {
        self.player.handle(event, &mut self.body)
    }

    /// The state that a press of the jump button enters at once, if any.
    pub(crate) fn jump(&mut self) -> Option<PlayerStateId> {
        self.send(PlayerEvent::JumpPressed).change().map(|change| change.next())
    }

    pub(crate) fn hit(&mut self, push: [f32; 2]) -> Outcome<Player> {
        self.send(PlayerEvent::Hit(push.into()))
    }

    pub(crate) fn step(&mut self) {
        self.player.tick(&mut self.body);
        Movement::default().steer(&mut self.body, self.player.movement_speed_multiplier());
        self.body.step_physics();
    }

    pub(crate) fn run(&mut self, steps: u32) {
        (0..steps).for_each(|_| self.step());
    }

    #[track_caller]
    pub(crate) fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..500 {
            self.step();
            if is_done(self) {
                return;
            }
        }
        panic!("still in {} after 500 steps", self.state());
    }

    /// Runs to the top of the current rise, and returns its height.
    pub(crate) fn peak(&mut self) -> f32 {
        self.run_until(|game| game.body.vy <= 0.0);
        self.body.height
    }
}
