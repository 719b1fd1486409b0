//! `time_scale`.

use multistate::{Outcome, state_machine};

use crate::support::entered;

struct Pace {
    factor: f32,
    ticks: u32,
}

state_machine! {
    machine Cape { #[derive(Default)] states { Wave: () } timed; default Wave; }
}

state_machine! {
    machine Hero(pace: Pace) {
        #[derive(Default)]
        states { Stand: () runs(cape: Cape), Jump: (), Dash: () cooldown(99), Hurt: () }
        timed;
        time_scale(pace.factor);
        default Stand;

        on Press buffer(3) { _ => Jump }
        on Hit { _ => Hurt }
        on tick { _ => { pace.ticks += 1 } }
    }
}

fn after_ticks(factor: f32, ticks: u32) -> (Hero, Pace) {
    let mut pace = Pace { factor, ticks: 0 };
    let mut hero = Hero::new(HeroStates::default(), &mut pace);
    hero.cooldowns_mut().dash = 99;
    for _ in 0..ticks {
        hero.tick(&mut pace);
    }
    (hero, pace)
}

#[test]
fn clocks_cooldowns_and_inner_machines_go_by_the_scaled_step_and_lose_nothing() {
    for (factor, time) in [(1.0, 30), (0.5, 15), (1.0 / 3.0, 10), (0.1, 3), (1.5, 45)] {
        let (hero, pace) = after_ticks(factor, 30);
        let times = [hero.elapsed(), hero.states().cape.elapsed(), 99 - hero.cooldowns().dash];
        assert_eq!((times, pace.ticks), ([time; 3], 30), "{factor}");
    }
}

#[test]
fn a_tick_does_nothing_at_zero_below_it_and_at_nan() {
    for factor in [0.0, -1.0, f32::NAN] {
        let (hero, pace) = after_ticks(factor, 5);
        assert_eq!((hero.elapsed(), hero.cooldowns().dash, pace.ticks), (0, 99, 0));
    }
}

#[test]
fn a_frozen_machine_keeps_a_press_until_it_thaws_and_handles_other_events() {
    let (mut hero, mut pace) = after_ticks(0.0, 0);
    assert_eq!(hero.handle(HeroEvent::Press, &mut pace), Outcome::Buffered);
    assert_eq!(hero.tick_by(100, &mut pace), None);
    assert_eq!(entered(hero.handle(HeroEvent::Hit, &mut pace)), Some(HeroStateId::Hurt));
    pace.factor = 1.0;
    assert_eq!(hero.tick(&mut pace).unwrap().next(), HeroStateId::Jump);
}
