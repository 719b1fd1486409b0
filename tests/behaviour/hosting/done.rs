//! `done`, in a machine alone and under a host.

use multistate::{Outcome, state_machine};

use crate::support::probes::{Run, Stand};
use crate::support::{World, entered, timeline};

state_machine! {
    machine Job(world: World) {
        #[derive(Default)]
        states { Stand, Run, Rest: () cooldown(9) }
        timed;
        sequence Shift = [Run, Rest];
        default Stand;

        on Quit { _ => done { world.note("farewell") } }
        on Hurry { _ => Run }
        on Later buffer(9) { _ if !world.ask("not yet") => done, _ => wait }
        on Finish { _ => finish }
        on tick {
            _ if !world.ask("go on") => done,
            _ => { world.note("later arm") }
        }
        on finish { Rest => done }
    }
}

fn at(target: JobTarget) -> (Job, World) {
    (Job::at(JobStates::default(), target), World::default())
}

fn quit() -> (Job, World) {
    let (mut job, world) = at(JobTarget::Run);
    job.handle(JobEvent::Quit, &mut World::default());
    (job, world)
}

#[test]
fn it_runs_its_block_finishes_the_state_and_stays_in_the_leaf() {
    let (mut job, mut world) = at(JobTarget::Run);
    assert!(!job.is_done());
    assert_eq!(job.handle(JobEvent::Quit, &mut world), Outcome::Unchanged);
    assert_eq!(world.calls(), "farewell");
    assert_eq!((job.current(), job.is_finished(), job.is_done()), (JobStateId::Run, true, true));
}

#[test]
fn it_ends_the_steps_of_a_tick_with_no_update() {
    let (mut job, mut world) = (at(JobTarget::Run).0, World::denying(&["go on"]));
    assert_eq!((job.tick(&mut world), world.calls()), (None, "go on".into()));
}

#[test]
fn a_kept_event_and_on_finish_can_say_it() {
    let (mut job, mut world) = at(JobTarget::Run);
    job.handle(JobEvent::Later, &mut world);
    job.tick(&mut World::denying(&["not yet"]));
    assert_eq!((job.current(), job.is_done()), (JobStateId::Run, true));

    let (mut job, mut world) = at(JobTarget::Rest);
    job.handle(JobEvent::Finish, &mut world);
    job.tick(&mut world);
    assert_eq!((job.current(), job.is_done()), (JobStateId::Rest, true));
}

#[test]
fn it_drops_kept_events_and_the_sequence() {
    let (mut job, mut world) = at(JobTarget::Shift);
    job.handle(JobEvent::Later, &mut world);
    job.handle(JobEvent::Quit, &mut world);
    assert_eq!((job.is_buffering(), job.following()), (false, None));
}

#[test]
fn afterwards_ticks_only_advance_time_and_events_do_nothing() {
    let (mut job, mut world) = quit();
    job.cooldowns_mut().rest = 9;
    assert_eq!(job.tick_by(4, &mut world), None);
    for event in [JobEvent::Hurry, JobEvent::Later, JobEvent::Quit] {
        assert_eq!(job.handle(event, &mut world), Outcome::Unchanged);
    }
    assert_eq!((job.elapsed(), job.cooldowns().rest, world.calls()), (4, 5, String::new()));
}

#[test]
fn a_start_or_a_change_that_code_asks_for_ends_it_and_a_refusal_does_not() {
    let (mut job, mut world) = quit();
    job.try_set(JobTarget::Run, &mut World::denying(&["Run.can_enter"]));
    assert!(job.is_done());
    job.try_set(JobTarget::Run, &mut world);
    assert!(!job.is_done());

    let (mut job, mut world) = quit();
    multistate::start(&mut job, &mut world);
    assert_eq!((job.current(), job.is_done()), (JobStateId::Stand, false));
}

state_machine! {
    machine Crew(world: World) {
        #[derive(Default)]
        states {
            Idle: (),
            Work: () runs(first: Job, second: Job),
            Paid: (),
            Site: () runs(third: Job) { Dig: (), Fill: () },
        }
        sequence Day = [Work, Paid];
        sequence Trench = [Dig, Fill];
        default Idle;

        on Quit { Work if self.first.is_done() => pass(second), Work => pass(first), _ => {} }
    }
}

#[test]
fn the_host_gives_way_in_the_call_that_leaves_all_its_machines_done() {
    let (mut crew, mut world) = (Crew::at(Default::default(), CrewTarget::Work), World::default());
    crew.handle(CrewEvent::Quit, &mut world);
    assert_eq!(timeline(&mut crew, &mut world, 3), "Work*3");

    world.forget();
    assert_eq!(entered(crew.handle(CrewEvent::Quit, &mut world)), Some(CrewStateId::Idle));
    assert_eq!(world.calls(), "farewell Stand.on_exit Stand.on_exit", "they are still stopped");
}

#[test]
fn a_leaf_host_then_goes_on_to_its_next_step_and_a_parent_ends_the_sequence() {
    for (target, leaves) in [(CrewTarget::Day, "Paid*2"), (CrewTarget::Trench, "Idle*2")] {
        let mut crew = Crew::at(CrewStates::default(), target);
        assert_eq!(timeline(&mut crew, &mut World::denying(&["go on"]), 2), leaves);
    }
}
