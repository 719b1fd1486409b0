//! The level's beetle: its own machine and states, with stand-ins for the physics engine.

#![allow(unreachable_pub, reason = "the level exports these from its own library")]

#[path = "../../level/src/enemy/machine.rs"]
mod machine;
#[path = "../../level/src/enemy/states.rs"]
mod states;

use multistate_check::explore;

use self::machine::{Enemy, EnemyEvent, EnemyStateId, EnemyStates};
use self::states::Beetle;

const FULL_HEALTH: f32 = 40.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vector {
    x: f32,
    y: f32,
}

pub(crate) mod physics {
    use super::Vector;

    #[derive(Clone, Debug, Default)]
    pub(crate) struct Body {
        pub(crate) velocity: Vector,
    }

    impl Body {
        pub(crate) fn position(&self) -> Vector {
            Vector::default()
        }
    }
}

#[test]
fn beetle() {
    let mut beetle = Beetle {
        body: physics::Body::default(),
        health: FULL_HEALTH,
        facing: 1.0,
        home: 0.0,
        to_hero: None,
        is_biting: false,
    };
    let explorer = explore(Enemy::new(EnemyStates::default(), &mut beetle), beetle)
        .events([EnemyEvent::Struck(Vector::default())])
        .vary("its health runs out", |beetle| beetle.health = 0.0)
        .vary("the hero dies", |beetle| beetle.to_hero = None)
        .always("it bites only in a lunge", |enemy, beetle| {
            beetle.is_biting == (enemy.current() == EnemyStateId::Lunge)
        })
        .step(8);
    let explorer = [2.0, 4.0, 6.0].into_iter().fold(explorer, |explorer, x| {
        let way = Some(Vector { x, y: 0.0 });
        explorer.vary(format!("the hero is {x} away"), move |beetle| beetle.to_hero = way)
    });
    crate::assert_sound(explorer.run());
}
