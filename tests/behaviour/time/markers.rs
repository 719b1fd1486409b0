//! `at`, and the overshoot that a chain of `lasts` carries.

use multistate::{Drive, state_machine};

type Log = Vec<&'static str>;

macro_rules! sword {
    ($name:ident $($way:tt)*) => {
        state_machine! {
            machine $name(log: Log) {
                #[derive(Default)]
                states { Windup: () lasts(4), Slash: () lasts(6), Idle: () }
                timed $($way)*;
                sequence Swing = [Windup, Slash];
                initial Swing;
                default Idle;

                on tick {
                    Windup at(0) => { log.push("grunt") }
                    Windup at(5) => { log.push("never") }
                    Slash at(0) => { log.push("whoosh") }
                    Slash at(1) => { log.push("hit") }
                    Slash at(6) => { log.push("sheathe") }
                }
            }
        }
    };
}

sword!(Plain);
sword!(ByUpdates by updates);

fn markers<M: Drive<Log, States: Default>>(step: u32) -> Log {
    let mut log = Log::new();
    let mut sword = M::new(Default::default(), &mut log);
    for _ in 0..20 {
        sword.tick_by(step, &mut log);
    }
    log
}

#[test]
fn each_marker_runs_once_and_in_order_whatever_the_step() {
    for step in 1..=12 {
        assert_eq!(markers::<Plain>(step), ["grunt", "whoosh", "hit", "sheathe"], "{step}");
        assert_eq!(markers::<ByUpdates>(step), ["grunt", "whoosh", "hit", "sheathe"], "{step}");
    }
}

#[test]
fn a_step_of_zero_runs_none() {
    assert_eq!((markers::<Plain>(0), markers::<ByUpdates>(0)), (vec![], vec![]));
}

#[test]
fn the_next_duration_starts_at_the_overshoot_or_at_its_end() {
    for (step, elapsed) in [(4, 0), (7, 3), (50, 6)] {
        let mut sword = Plain::new(PlainStates::default(), &mut Log::new());
        sword.tick_by(step, &mut Log::new());
        assert_eq!((sword.current(), sword.elapsed()), (PlainStateId::Slash, elapsed));
    }
}

state_machine! {
    machine Gun(shots: u32) {
        #[derive(Default)]
        states { Fire: () lasts(100), Retry: () lasts(100), Wait: () }
        timed;
        default Wait;

        on enter { Fire => { *shots += 1 } }
        on tick { Wait after(10) => Retry }
        on finish { Fire => reset Fire }
    }
}

#[test]
fn a_gun_keeps_its_rate_over_a_minute_of_frames_that_do_not_divide_it() {
    let (mut gun, mut shots) = (Gun::at(GunStates::default(), GunTarget::Fire), 0);
    for _ in 0..1819 {
        gun.tick_by(33, &mut shots);
    }
    assert_eq!(shots, 600);
}

#[test]
fn a_timeout_carries_nothing() {
    let mut gun = Gun::at(GunStates::default(), GunTarget::Wait);
    gun.tick_by(90, &mut 0);
    assert_eq!((gun.current(), gun.elapsed()), (GunStateId::Retry, 0));
}
