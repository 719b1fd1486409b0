//! An idle clock neither makes the search endless nor hides anything.

use multistate::state_machine;
use multistate_check::explore;

use crate::panic_of;

state_machine! {
    #[derive(Clone, Debug)]
    machine Archer {
        #[derive(Default)]
        states { Stand: (), Bow: () { Nock: (), Draw: () }, Cramp: () }
        default Stand;

        #[derive(Clone, Debug)]
        enum ArcherEvent;
        on Pull { Stand after(5) => Nock, Nock => Draw, _ => {} }
        on Loose { Nock | Cramp => {}, Bow after(40) => Cramp, _ => Stand }
        on Lower { Bow => Stand, _ => {} }
    }
}

#[test]
fn a_bound_that_is_met_late_still_gives_the_shortest_trace() {
    use ArcherEvent::{Loose, Lower, Pull};
    let found =
        explore(Archer::new(ArcherStates::default()), ()).events([Pull, Loose, Lower]).run();
    assert!(found.is_complete());
    assert_eq!(found.stuck().unwrap().len(), 5 + 2 + 40 + 1);
}

#[test]
fn a_clock_counts_to_just_above_the_highest_bound_that_it_has() {
    let archer = || explore(Archer::new(ArcherStates::default()), ());
    assert_eq!(archer().horizon(9).run().situations(), 1);
    // Stand at each time up to 6. Nothing asks the time in Nock or Draw.
    assert_eq!(archer().events([ArcherEvent::Pull]).run().situations(), 7 + 1 + 1);
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Patient(health: u8) {
        #[derive(Default)]
        states { Well: (), Healing: () }
        initial Healing;
        default Well;
        on tick { Healing every(3) => { *health += 1 } Healing if *health == 4 => Well }
    }
}

#[test]
fn a_beat_needs_no_horizon() {
    let found = explore(Patient::new(PatientStates::default(), &mut 0), 0).run();
    found.assert_ok();
    assert_eq!(found.way_to(PatientStateId::Well).unwrap().len(), 12);
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Cannon {
        #[derive(Default)]
        states { Charge: (), Burst: () }
        timed(time);
        default Charge;

        #[derive(Clone, Debug)]
        enum CannonEvent;
        on Fire { Charge if time.elapsed() > 30 => Burst, _ => {} }
    }
}

#[test]
fn a_timing_needs_one_though_only_an_event_reads_it() {
    let cannon = || explore(Cannon::new(CannonStates::default()), ()).events([CannonEvent::Fire]);
    assert!(panic_of(|| cannon().run().assert_ok()).contains("Set `horizon`"));
    assert_eq!(cannon().horizon(31).run().stuck().unwrap().len(), 32);
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Backoff(delay: u32) {
        #[derive(Default)]
        states { Wait: () }
        default Wait;

        #[derive(Clone, Debug)]
        enum BackoffEvent;
        on Retry { Wait after(*delay) => reset Wait { *delay = delay.saturating_add(1) } _ => {} }
    }
}

#[test]
fn a_bound_that_grows_for_ever_is_cut_with_little_work_wasted() {
    let (backoff, moves) =
        (Backoff::new(BackoffStates::default(), &mut 1), std::cell::Cell::new(0));
    let explorer = explore(backoff, 1).events([BackoffEvent::Retry]).limit(10_000);
    let found = explorer.on_progress(|progress| moves.set(progress.moves)).run();
    assert!(!found.is_complete());
    assert!((10_000..=4 * 2 * 10_000).contains(&moves.get()), "{moves:?}");
}

#[test]
fn the_largest_bound_does_not_overflow() {
    let backoff = Backoff::new(BackoffStates::default(), &mut 1);
    let found = explore(backoff, u32::MAX).events([BackoffEvent::Retry]).tick_step(1 << 30).run();
    found.assert_ok();
    assert_eq!(found.way_to_arm(0).unwrap().len(), 5);
}
