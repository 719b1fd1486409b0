//! `during` and `every`.

use multistate::{Drive, state_machine};

use crate::support::World;

type Log = Vec<&'static str>;

/// The ticks, from 1, in which an arm wrote `word`.
fn ticks_with<M>(word: &str, steps: impl IntoIterator<Item = u32>) -> Vec<usize>
where
    M: Drive<Log, States: Default>,
{
    let mut machine = M::new(Default::default(), &mut Log::new());
    let wrote = |&(_, step): &(usize, u32)| {
        let mut log = Log::new();
        machine.tick_by(step, &mut log);
        assert!(log.iter().filter(|entry| **entry == word).count() <= 1);
        log.contains(&word)
    };
    (1..).zip(steps).filter(wrote).map(|(tick, _)| tick).collect()
}

macro_rules! windows {
    ($name:ident $($way:tt)*) => {
        state_machine! {
            machine $name(log: Log) {
                #[derive(Default)]
                states { Wait: () }
                timed $($way)*;
                default Wait;

                on tick {
                    _ during(2..4) => { log.push("2..4") }
                    _ during(2..=4) => { log.push("2..=4") }
                    _ during(5..) => { log.push("5..") }
                    _ during(..2) => { log.push("..2") }
                    _ during(..=2) => { log.push("..=2") }
                    _ during(..) => { log.push("..") }
                    Wait every(3) => { log.push("3") }
                    Wait every(100) => { log.push("100") }
                    Wait every(0) => { log.push("0") }
                }
            }
        }
    };
}

windows!(First);
windows!(Last by updates);

#[test]
fn during_takes_any_range() {
    let ranges = ["2..4", "2..=4", "5..", "..2", "..=2", ".."];
    assert_eq!(
        ranges.map(|range| ticks_with::<First>(range, [1; 6])),
        [&[2, 3][..], &[2, 3, 4], &[5, 6], &[1], &[1, 2], &[1, 2, 3, 4, 5, 6]]
    );
}

#[test]
fn by_updates_the_first_tick_sees_the_clock_at_zero() {
    assert_eq!(ticks_with::<Last>("..2", [1; 6]), [1, 2]);
}

#[test]
fn a_long_step_cannot_jump_over_a_window() {
    assert_eq!(ticks_with::<First>("2..4", [1, 3, 1]), [2]);
}

#[test]
fn a_step_covers_its_end_or_by_updates_its_start() {
    assert_eq!(ticks_with::<First>("3", [1; 8]), [3, 6]);
    assert_eq!(ticks_with::<Last>("3", [1; 8]), [4, 7]);
    assert_eq!(ticks_with::<First>("3", [3, 0, 2, 1]), [1, 4]);
    assert_eq!(ticks_with::<Last>("3", [3, 0, 2, 1]), [3]);
}

#[test]
fn every_holds_once_in_a_step_that_covers_several_multiples() {
    assert_eq!(ticks_with::<First>("3", [10, 1, 1]), [1, 3]);
    assert_eq!(ticks_with::<Last>("3", [10, 2, 1]), [1, 3]);
}

#[test]
fn errors_do_not_add_up_over_a_minute_of_uneven_frames() {
    assert_eq!(ticks_with::<First>("100", [33; 1819]).len(), 600);
    assert_eq!(ticks_with::<Last>("100", [33; 1819]).len(), 600);
}

#[test]
fn every_zero_never_holds() {
    assert_eq!(ticks_with::<First>("0", [0, 1, 7]), [0_usize; 0]);
    assert_eq!(ticks_with::<Last>("0", [0, 1, 7]), [0_usize; 0]);
}

#[test]
fn a_clock_that_has_stopped_at_its_limit_does_not_overflow() {
    assert_eq!(ticks_with::<First>("5..", [u32::MAX; 3]), [1, 2, 3]);
    assert_eq!(ticks_with::<Last>("5..", [u32::MAX; 3]), [1, 2, 3]);
}

#[test]
fn every_needs_no_timed_item_and_counts_from_each_entry() {
    state_machine! {
        machine Lamp(blinks: u32) {
            #[derive(Default)]
            states { Lit: () }
            default Lit;
            on tick { Lit every(2) => { *blinks += 1 } }
        }
    }

    let mut blinks = 0;
    let mut lamp = Lamp::new(LampStates::default(), &mut blinks);
    lamp.tick_by(3, &mut blinks);
    lamp.try_reset(LampTarget::Lit, &mut blinks);
    lamp.tick(&mut blinks);
    assert_eq!((blinks, lamp.elapsed()), (1, 1));
}

#[test]
fn a_timer_is_read_before_its_condition_and_by_updates_a_block_sees_frame_zero() {
    state_machine! {
        machine Lamp(world: World) {
            #[derive(Default)]
            states { Dark: (), Lit: () }
            timed by updates;
            default Dark;
            on tick {
                Dark => Lit,
                Lit during(world.read("window", 0..2)) if world.ask("condition") => {}
            }
        }
    }

    let mut world = World::default();
    let mut lamp = Lamp::new(LampStates::default(), &mut world);
    let calls = [(); 3].map(|()| {
        lamp.tick(&mut world);
        world.calls()
    });
    assert_eq!(calls, ["window condition", "window condition", "window"]);
}
