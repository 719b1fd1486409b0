//! When a job is dropped, and when its output is delivered.

use std::future::{pending, ready};
use std::pin::pin;
use std::rc::Rc;
use std::task::Poll;

use multistate::Outcome;
use multistate_async::End;
use tokio::time::{advance, sleep};

use crate::pump::{Event, PumpEvent, PumpStateId, ms, no_events, pump, script};

async fn fill_in(time: u64, _held: Rc<()>) -> Event {
    sleep(ms(time)).await;
    PumpEvent::Filled
}

#[tokio::test(start_paused = true)]
async fn a_change_a_re_entry_an_inner_change_or_done_drops_it_at_once() {
    let events = [PumpEvent::Failed, PumpEvent::Again, PumpEvent::Toggle, PumpEvent::Stop];
    for (event, expected) in events.into_iter().zip(["Changed", "Changed", "Outdated", "Done"]) {
        let ((mut driver, mut log), held) = (pump(), Rc::new(()));
        let mut job = pin!(driver.job(fill_in(50, held.clone())));
        let end = driver.run(job.as_mut(), script(vec![(10, event)]), &mut log).await;
        assert!(format!("{end:?}").starts_with(expected), "{end:?}");
        assert_eq!(Rc::strong_count(&held), 1);
    }
}

#[tokio::test(start_paused = true)]
async fn any_other_event_leaves_it_running() {
    let (mut driver, mut log) = pump();
    let job = pin!(driver.job(fill_in(50, Rc::new(()))).outlasting_inner_changes());
    driver
        .run(job, script(vec![(10, PumpEvent::Note("hello")), (20, PumpEvent::Toggle)]), &mut log)
        .await;
    assert_eq!(log.lines, ["10 hello", "50 Full"]);
}

#[tokio::test(start_paused = true)]
async fn a_result_is_not_delivered_once_its_state_has_been_left() {
    let (mut driver, mut log) = pump();
    let mut late = pin!(driver.job(ready(PumpEvent::Filled)));
    advance(ms(100)).await;
    assert!(matches!(driver.run(late.as_mut(), no_events, &mut log).await, End::Changed(_)));
    assert!(matches!(driver.run(late, no_events, &mut log).await, End::Outdated));

    let passed_by = pin!(driver.job(ready(PumpEvent::Filled)));
    driver.handle(PumpEvent::Again, &mut log);
    assert!(matches!(driver.run(passed_by, no_events, &mut log).await, End::Outdated));
    assert_eq!(log.lines, ["100 Resting", "100 Filling"]);
}

#[tokio::test(start_paused = true)]
async fn an_output_may_borrow_and_is_delivered_once() {
    let ((mut driver, mut log), text) = (pump(), String::from("borrowed"));
    let mut job = pin!(driver.job(async { PumpEvent::Note(&text) }));
    assert!(matches!(
        driver.run(job.as_mut(), no_events, &mut log).await,
        End::Delivered(Outcome::Unchanged)
    ));
    driver.run(job, no_events, &mut log).await;
    assert_eq!(log.lines, ["0 borrowed", "100 Resting"]);
}

#[tokio::test(start_paused = true)]
async fn an_event_that_comes_with_a_timeout_is_not_lost() {
    let (mut driver, mut log) = pump();
    let mut events = script(vec![(100, PumpEvent::Note("in time"))]);
    for _ in 0..2 {
        let job = pin!(driver.job(pending::<Event>()));
        driver.run(job, &mut events, &mut log).await;
    }
    assert_eq!(log.lines, ["100 Resting", "100 in time", "130 Filling"]);
}

#[tokio::test(start_paused = true)]
async fn neither_a_flood_of_events_nor_of_outputs_starves_the_other() {
    let (mut driver, mut log) = pump();
    let job = pin!(driver.job(async {
        tokio::spawn(async {}).await.unwrap();
        PumpEvent::Failed
    }));
    driver.run(job, |_| Poll::Ready(Some(PumpEvent::Note("more"))), &mut log).await;
    assert_eq!(driver.machine().current(), PumpStateId::Resting);

    let mut ends = Vec::new();
    for _ in 0..2 {
        let job = pin!(driver.job(ready(PumpEvent::Note("more"))));
        ends.push(driver.run(job, |_| Poll::Ready(None), &mut log).await);
    }
    assert!(ends.iter().any(|end| matches!(end, End::Closed)), "{ends:?}");
}
