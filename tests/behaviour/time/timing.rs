//! `Timing`, in arms and in hooks.

use std::cell::RefCell;

use multistate::{Change, CharacterState, Machine, Timing, state_machine};

#[derive(Default)]
struct Log(RefCell<Vec<String>>);

impl Log {
    fn note(&self, name: &str, time: Timing) -> bool {
        self.0.borrow_mut().push(format!("{name} {}+{}", time.elapsed(), time.step()));
        true
    }
}

#[derive(CharacterState, Default)]
#[state(context = Log, update(time), can_stay(time), can_exit(change, time), on_exit(time))]
struct Clocked;

impl Clocked {
    fn update(&mut self, log: &mut Log, time: Timing) {
        log.note("update", time);
    }

    fn can_stay(&self, log: &Log, time: Timing) -> bool {
        log.note("can_stay", time)
    }

    fn can_exit(&self, log: &Log, change: Change<impl Machine>, time: Timing) -> bool {
        log.note(&format!("can_exit({})", change.next()), time)
    }

    fn on_exit(&mut self, log: &mut Log, time: Timing) {
        log.note("on_exit", time);
    }
}

state_machine! {
    machine Hero(log: Log) {
        #[derive(Default)]
        states { Aim: Clocked, Held: Clocked { Draw: (), Hold: () }, Rest: () }
        timed(time);
        auto multi Watch = [Aim];
        default Rest;

        on Loose { _ if log.note("condition", time) => Rest { log.note("block", time); } _ => {} }
        on tick {
            Aim after(9) => Rest { log.note("block", time); }
            Draw after(4) => Hold,
            Held after(0) if true => { log.note("arm", time); }
        }
    }
}

fn log_of(target: HeroTarget, action: impl FnOnce(&mut Hero, &mut Log)) -> Vec<String> {
    let (mut hero, mut log) = (Hero::at(HeroStates::default(), target), Log::default());
    hero.tick_by(2, &mut Log::default());
    action(&mut hero, &mut log);
    log.0.take()
}

#[test]
fn hooks_see_the_clock_and_the_step_of_a_tick() {
    let log = log_of(HeroTarget::Watch, |hero, log| _ = hero.tick_by(3, log));
    assert_eq!(log, ["can_stay 5+3", "update 5+3"]);
}

#[test]
fn a_change_sees_the_clock_of_the_leaf_that_it_leaves() {
    let log = log_of(HeroTarget::Aim, |hero, log| _ = hero.tick_by(8, log));
    assert_eq!(log, ["can_exit(Rest) 10+8", "on_exit 10+8", "block 10+8"]);
}

#[test]
fn the_step_is_zero_outside_a_tick() {
    let log = log_of(HeroTarget::Aim, |hero, log| _ = hero.handle(HeroEvent::Loose, log));
    assert_eq!(log, ["condition 2+0", "can_exit(Rest) 2+0", "on_exit 2+0", "block 2+0"]);
}

#[test]
fn a_parent_and_its_arms_see_the_clock_of_the_leaf() {
    let log = log_of(HeroTarget::Draw, |hero, log| {
        hero.tick_by(2, log);
        hero.tick(log);
    });
    assert_eq!(log, ["update 0+2", "arm 1+1", "update 1+1"]);
}

#[test]
fn by_updates_the_first_update_sees_zero() {
    state_machine! {
        machine Late(log: Log) {
            #[derive(Default)]
            states { Clocked }
            timed by updates;
            default Clocked;
        }
    }

    let mut log = Log::default();
    let mut late = Late::new(LateStates::default(), &mut log);
    late.tick_by(3, &mut log);
    late.tick_by(2, &mut log);
    assert_eq!(log.0.take(), ["update 0+3", "update 3+2"]);
}

#[test]
fn a_hook_can_be_tested_with_no_machine() {
    let mut log = Log::default();
    Clocked.update(&mut log, Timing::new(7, 2));
    assert_eq!(log.0.take(), ["update 7+2"]);
}
