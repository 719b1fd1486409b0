//! A hero with a dash, a charged attack, a parry, cancel windows, hit-stop and three buffers.

use multistate_examples::frame_data::HeroEvent::{
    AttackPressed, DashPressed, JumpPressed, ParryPressed, Struck,
};
use multistate_examples::frame_data::{Hero, HeroEvent, HeroStates, Stage};

fn events(frame: u32) -> &'static [HeroEvent] {
    match frame {
        0 | 30 | 103 => &[Struck],
        11 => &[AttackPressed, JumpPressed, DashPressed],
        100 => &[ParryPressed],
        112 => &[DashPressed],
        _ => &[],
    }
}

fn main() {
    let mut stage = Stage { foe_is_in_reach: true, ..Stage::default() };
    let mut hero = Hero::new(HeroStates::default(), &mut stage);
    for frame in 0..130 {
        let before = hero.current();
        stage.attack_is_held = (11..64).contains(&frame);
        for &event in events(frame) {
            println!("{frame:3} {event:?}");
            hero.handle(event, &mut stage);
        }
        hero.frame(&mut stage);
        if hero.current() != before {
            println!("{frame:3}     {}", hero.current());
        }
    }
    println!("wounds: {}, damage dealt: {}", stage.wounds, stage.damage_dealt);
}
