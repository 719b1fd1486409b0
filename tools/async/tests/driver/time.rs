//! How the machine gets its time.

use std::future::{pending, poll_fn};
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use multistate::state_machine;
use multistate_async::{Driver, End, Frames, TokioClock};
use tokio::time::{Instant, advance};

use crate::pump::{Event, PumpEvent, ms, no_events, pump};

#[tokio::test(start_paused = true)]
async fn no_remainder_is_lost_and_an_event_finds_the_clock_advanced() {
    let (mut driver, mut log) = pump();
    for _ in 0..100 {
        advance(Duration::from_micros(700)).await;
        driver.handle(PumpEvent::Note(""), &mut log);
    }
    assert_eq!(driver.machine().elapsed(), 70);
}

#[tokio::test(start_paused = true)]
async fn a_long_suspension_is_one_step_and_spends_one_timeout() {
    let (mut driver, mut log) = pump();
    advance(ms(10_000)).await;
    for _ in 0..2 {
        driver.run(pin!(driver.job(pending::<Event>())), no_events, &mut log).await;
    }
    assert_eq!(log.lines, ["10000 Resting", "10030 Filling"]);
}

state_machine! {
    machine Beacon(flashes: u32) {
        #[derive(Default)]
        states { Lit: (), Spent: () lasts(7), Dark: () }
        timed by updates;
        default Dark;
        initial Lit;
        on tick { Lit if *flashes == 5 => Spent, Lit every(60) => { *flashes += 1 } }
    }
}

#[tokio::test(start_paused = true)]
async fn it_wakes_only_when_something_is_due_in_any_unit() {
    let (start, mut flashes, mut polls) = (Instant::now(), 0, 0);
    let mut driver =
        Driver::new(Beacon::new(BeaconStates::default(), &mut flashes), TokioClock::new(ms(1_000)));
    for expected in [301, 308] {
        let job = pin!(driver.job(pending::<BeaconEvent>()));
        let mut run = pin!(driver.run(job, |_| Poll::Pending, &mut flashes));
        poll_fn(|task| {
            polls += 1;
            run.as_mut().poll(task)
        })
        .await;
        assert_eq!(start.elapsed().as_secs(), expected);
    }
    // By updates, it wakes as a beat's frame begins and as it ends.
    assert_eq!(polls, (1 + 2 * 5) + (1 + 1));
}

#[test]
fn a_frame_is_one_tick_and_one_poll_of_the_job() {
    let (mut flashes, mut polls) = (0, 0);
    let mut driver =
        Driver::new(Beacon::new(BeaconStates::default(), &mut flashes), Frames::default());
    let mut frames = 0;
    {
        let mut job = pin!(driver.job(poll_fn(|_| {
            polls += 1;
            Poll::<BeaconEvent>::Pending
        })));
        while !matches!(
            driver.poll(1, job.as_mut(), |_| Poll::Pending, &mut flashes),
            Some(End::Changed(_))
        ) {
            frames += 1;
        }
    }
    assert_eq!((frames, polls), (301, 301));
}
