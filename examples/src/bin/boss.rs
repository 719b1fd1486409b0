//! A boss fight. The dice are seeded, so it goes the same way on every run and every platform.

use multistate_examples::boss::{Arena, Boss, BossEvent, BossStates};

fn main() {
    let mut arena = Arena::at_distance(2);
    let mut boss = Boss::new(BossStates::default(), &mut arena);
    boss.seed(7);
    for frame in 0..=500 {
        let before = boss.current();
        arena.health = 100 - frame / 5;
        if frame == 50 {
            boss.handle(BossEvent::HeavyBlow, &mut arena);
        }
        boss.tick(&mut arena);
        if boss.current() != before {
            let attack = boss.following().map(|attack| format!(" ({attack})")).unwrap_or_default();
            println!("{frame:3} {}{attack}", boss.current());
        }
    }
}
