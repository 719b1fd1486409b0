//! A timer on one parent reads that parent's clock.

use multistate::state_machine;

use crate::support::timeline;

state_machine! {
    machine Diver(log: Vec<&'static str>) {
        #[derive(Default)]
        states { Dry: (), Wet: () { Float: (), Under: () { Sink: (), Rise: () } } }
        timed;
        default Dry;

        on Gasp { Under during(2..4) => { log.push("gasp") } _ => {} }
        on tick {
            Wet every(4) => { log.push("chill") }
            Wet after(9) => Dry,
            Under after(5) => Float,
            Sink after(2) => Rise,
            Rise after(2) => Sink,
        }
    }
}

fn diving() -> Diver {
    Diver::at(DiverStates::default(), DiverTarget::Sink)
}

#[test]
fn each_parent_counts_from_its_own_entry() {
    let (mut diver, mut log) = (diving(), Vec::new());
    assert_eq!(timeline(&mut diver, &mut log, 9), "Sink*1 Rise*2 Sink*1 Float*4 Dry*1");
    assert_eq!(log, ["chill"; 2]);
}

#[test]
fn an_event_reads_it_too() {
    let mut diver = diving();
    let gasps = [(); 5].map(|()| {
        let mut log = Vec::new();
        diver.handle(DiverEvent::Gasp, &mut log);
        diver.tick(&mut Vec::new());
        log.len()
    });
    assert_eq!(gasps, [0, 0, 1, 1, 0]);
}

#[test]
fn re_entering_a_child_does_not_restart_it() {
    let (mut diver, mut log) = (diving(), Vec::new());
    diver.tick_by(4, &mut log);
    diver.force_set(DiverTarget::Rise, &mut log);
    assert_eq!(timeline(&mut diver, &mut log, 1), "Float*1");
}

#[test]
fn entering_the_parent_again_restarts_only_its_own() {
    let (mut diver, mut log) = (diving(), Vec::new());
    diver.tick_by(5, &mut log);
    diver.try_set(DiverTarget::Sink, &mut log);
    assert_eq!(timeline(&mut diver, &mut log, 4), "Sink*1 Rise*2 Dry*1");
}
