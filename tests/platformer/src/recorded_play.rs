//! On level, still ground the player moves exactly as recorded.
//!
//! `recorded_play.txt` is what [`summary`] gave with the library of commit 2269fe4, so never renew it
//! from a later one. The play keeps clear of what has been corrected since: respawns, presses during
//! a take-off, jumps out of a long fall, and the sign of zero.

use std::collections::BTreeSet;

use multistate::platformer::{Character, Movement, PlayerEvent, PlayerStateId};

use crate::body::{Body, WALL_ON_LEFT, WALL_ON_RIGHT};
use crate::game::Game;
use crate::random::Random;

const SEEDS: u64 = 100;
const STEPS: u32 = 600;
const HALF_WIDTH: f32 = 2.5;
const LEDGE_HEIGHT: f32 = 1.2;
/// Slow enough that a quarter of it is less than half of a jump's speed.
const FASTEST_FALL: f32 = 13.0;

/// A floor between two walls, with a ledge in the middle that can be jumped through.
struct Room {
    game: Game,
    x: f32,
}

impl Room {
    fn press_buttons(&mut self, random: &mut Random) {
        let game = &mut self.game;
        if random.one_in(20) {
            game.body.stick[0] = random.pick(&[-1.0, -1.0, -0.4, 0.0, 0.4, 1.0, 1.0]);
            game.body.runs = random.flag();
        }
        game.body.holds_jump ^= random.one_in(8);
        let is_leaving_wall =
            game.state() == PlayerStateId::WallJump && game.body.probe_wall(0.2).is_some();
        match random.below(200) {
            0..=11 if !is_leaving_wall => _ = game.jump(),
            12 | 13 => _ = game.send(PlayerEvent::AttackPressed),
            14 => _ = game.hit([random.between(-6.0, 6.0), random.between(-2.0, 8.0)]),
            _ => {}
        }
    }

    fn step(&mut self) {
        let Game { player, body } = &mut self.game;
        player.tick(body);
        Movement::default().steer(body, player.movement_speed_multiplier());

        self.x = (self.x + body.vx * body.dt).clamp(-HALF_WIDTH, HALF_WIDTH);
        let wall = if self.x < 0.0 { WALL_ON_LEFT } else { WALL_ON_RIGHT };
        let gap = HALF_WIDTH - self.x.abs();
        (body.nearby, body.normals) = (Some((gap, wall)), Vec::new());
        if gap == 0.0 {
            body.vx = 0.0;
            body.normals.push(wall);
        }

        let is_over_ledge = self.x.abs() < 1.0 && body.height >= LEDGE_HEIGHT;
        let floor = if is_over_ledge { LEDGE_HEIGHT } else { 0.0 };
        body.vy = (body.vy - body.gravity * body.dt).max(-FASTEST_FALL);
        body.height += body.vy * body.dt;
        body.grounded = body.height <= floor;
        if body.grounded {
            (body.height, body.vy) = (floor, 0.0);
            body.normals.push([0.0, 1.0]);
        }
    }
}

/// A line with the FNV-1a hash of every state, velocity, clip and strike of one seed's play.
fn summary(seed: u64, visited: &mut BTreeSet<PlayerStateId>) -> String {
    let random = &mut Random::new(seed);
    let mut room = Room { game: Game::new(Body { dt: random.tick(), ..Body::standing() }), x: 0.0 };
    room.game.player.states_mut().air_jump.count = random.pick(&[0, 1, 2]);
    let mut log = String::new();
    for _ in 0..STEPS {
        room.press_buttons(random);
        room.step();
        let Game { player, body } = &room.game;
        visited.insert(player.current());
        // Adding 0.0 turns -0.0 into 0.0.
        let bits = [body.vx, body.vy].map(|speed| (speed + 0.0).to_bits());
        log +=
            &format!("{} {bits:?} {} {}\n", player.current(), body.clips.len(), body.strikes.len());
    }
    log += &format!("{:?} {:?}", room.game.body.clips, room.game.body.strikes);
    let hash = log.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("seed {seed}: {hash:016x}")
}

#[test]
fn random_play_in_a_room_gives_the_same_bits() {
    let mut visited = BTreeSet::new();
    let today: Vec<_> = (0..SEEDS).map(|seed| summary(seed, &mut visited)).collect();
    let recorded: Vec<_> = include_str!("recorded_play.txt").lines().collect();
    let differing: Vec<_> =
        today.iter().filter(|line| !recorded.contains(&line.as_str())).collect();
    assert!(differing.is_empty(), "{differing:#?}");

    visited.insert(PlayerStateId::Die);
    assert_eq!(Vec::from_iter(visited), PlayerStateId::ALL);
}
