//! A beetle that guards the yard, with a machine of its own.

mod machine;
mod states;

use multistate_inspect::Recorder;

pub use self::machine::{Enemy, EnemyEvent, EnemyStateId, EnemyStates, EnemyTarget};
pub use self::states::Beetle;
use crate::Vector;
use crate::clock::STEP;
use crate::game::Blow;
use crate::hero::Hero;
use crate::level::Level;
use crate::physics::Physics;

/// One whole combo.
pub const FULL_HEALTH: f32 = 40.0;
pub const BITE_DAMAGE: f32 = 10.0;
const HALF_SIZE: Vector = Vector::new(0.5, 0.52);
const WALK_SPEED: f32 = 1.6;
const ACCELERATION: f32 = 45.0;

/// The machine and its context, side by side so that each can be borrowed apart.
pub struct Guard {
    pub machine: Enemy,
    pub beetle: Beetle,
    pub recorder: Recorder<Enemy>,
}

impl Guard {
    pub fn new(level: &Level, physics: &mut Physics) -> Self {
        let mut beetle = Beetle {
            body: physics.add_body(level.enemy_start, HALF_SIZE),
            health: FULL_HEALTH,
            facing: level.facing,
            home: level.enemy_start.x,
            to_hero: None,
            is_biting: false,
        };
        let machine = Enemy::new(EnemyStates::default(), &mut beetle);
        Self { machine, beetle, recorder: Recorder::default() }
    }

    pub fn is_defeated(&self) -> bool {
        self.machine.current() == EnemyStateId::Defeated
    }

    pub fn suffer(&mut self, blow: Blow) {
        self.beetle.health -= blow.damage;
        self.recorder.handle(&mut self.machine, EnemyEvent::Struck(blow.push), &mut self.beetle);
    }

    /// Looks, ticks and walks. Returns its bite while its jaws are open.
    pub fn step(&mut self, hero: &Hero) -> Option<Blow> {
        let Self { machine, beetle, recorder } = self;
        beetle.to_hero = (!hero.is_dead()).then(|| hero.body.position() - beetle.body.position());
        recorder.show("to_hero", &beetle.to_hero);
        recorder.tick(machine, beetle);

        let wanted = beetle.facing * WALK_SPEED * machine.movement_speed_multiplier();
        let most = ACCELERATION * STEP;
        // A slope is no footing, so it cannot follow the hero up the hill.
        if beetle.body.steep_normals().next().is_none() {
            beetle.body.velocity.x += (wanted - beetle.body.velocity.x).clamp(-most, most);
        }

        beetle.is_biting.then(|| Blow {
            centre: beetle.body.position(),
            half_size: HALF_SIZE,
            damage: BITE_DAMAGE,
            push: Vector::new(beetle.facing * 8.0, 5.0),
        })
    }
}
