//! The steps of a tick, and their order.

use multistate::state_machine;

use crate::support::probes::{Duck, Fall, Flip, Hurt, Jump, Run, Stand, Walk};
use crate::support::{World, place};

state_machine! {
    /// Each step that can change the state has a condition or a guard that says when it is reached.
    machine Steps(world: World) {
        #[derive(Default)]
        states { Run, Walk, Duck, Jump, Flip, Hurt, Fall }
        auto multi Move = [Run, Walk];
        default Fall;

        on Press buffer(2) { _ if world.ask("kept") => force Jump, _ => wait }
        on Finish { _ => finish }
        on tick { _ if world.ask("tick") => force Duck }
        on finish {
            _ if world.ask("finish") => Flip,
            _ if world.ask("fallback") => Hurt,
        }
    }
}

/// Ticks a watched machine that keeps an event, and returns the calls.
fn tick(finished: bool, denied: &[&'static str]) -> String {
    let mut world = World::denying(&["kept"]);
    let mut steps = Steps::at(StepsStates::default(), StepsTarget::Move);
    steps.handle(StepsEvent::Press, &mut world);
    if finished {
        steps.handle(StepsEvent::Finish, &mut world);
    }
    let mut world = World::denying(denied);
    let change = steps.tick(&mut world).unwrap();
    assert_eq!((change.previous(), change.next()), (Some(StepsStateId::Walk), steps.current()));
    world.calls()
}

#[test]
fn tick_arms_come_first() {
    assert_eq!(tick(true, &["kept"]), "tick Walk.on_exit Duck.on_enter kept Duck.update");
}

#[test]
fn the_kept_event_may_follow_their_change_and_the_state_between_gets_no_update() {
    assert_eq!(
        tick(true, &[]),
        "tick Walk.on_exit Duck.on_enter kept Duck.on_exit Jump.on_enter Jump.update"
    );
}

#[test]
fn the_kept_event_comes_second() {
    assert_eq!(tick(true, &["tick"]), "tick kept Walk.on_exit Jump.on_enter Jump.update");
}

#[test]
fn finish_arms_come_third_and_go_on_past_a_refusal() {
    assert_eq!(
        tick(true, &["tick", "kept"]),
        "tick kept finish Flip.can_enter Walk.on_exit Flip.on_enter kept Flip.update"
    );
    assert_eq!(
        tick(true, &["tick", "kept", "Flip.can_enter"]),
        "tick kept finish Flip.can_enter fallback Walk.on_exit Hurt.on_enter kept Hurt.update"
    );
}

#[test]
fn the_default_is_forced_if_no_finish_arm_makes_a_change() {
    assert_eq!(
        tick(true, &["tick", "kept", "finish", "fallback"]),
        "tick kept finish fallback Walk.on_exit Fall.on_enter kept Fall.update"
    );
}

#[test]
fn the_watcher_comes_last_and_finish_arms_wait_for_a_finish() {
    assert_eq!(
        tick(false, &["tick", "kept"]),
        "tick kept Walk.can_exit(Run) Run.can_enter Walk.on_exit Run.on_enter kept Run.update"
    );
}

#[test]
fn a_kept_event_ages_in_a_tick_that_does_not_try_it() {
    let mut world = World::denying(&["kept"]);
    let mut steps = Steps::at(StepsStates::default(), StepsTarget::Fall);
    steps.handle(StepsEvent::Press, &mut world);
    assert!(steps.tick_by(2, &mut world).is_some());
    assert!(!steps.is_buffering());
}

state_machine! {
    machine Arms(world: World) {
        #[derive(Default)]
        states { Stand, Duck, Jump, Hurt, Fall, Run, Walk }
        auto multi Move = [Run, Walk];
        default Stand;

        on tick {
            Hurt after(3) => finish,
            Fall after(2) => reset Fall,
            Stand => { world.deny(&["Duck.can_enter"]) }
            Stand | Duck => Duck { world.note("block") }
            Stand | Jump => force Jump { world.note("block") }
            Move => cancel Move { world.note("block") }
            _ => { world.note("last") }
        }
    }
}

fn start(target: ArmsTarget) -> (Arms, World) {
    (Arms::at(ArmsStates::default(), target), World::default())
}

#[test]
fn tick_arms_go_on_past_a_block_and_a_refusal_and_see_what_earlier_ones_did() {
    let (mut arms, mut world) = start(ArmsTarget::Stand);
    arms.tick(&mut world);
    assert_eq!(
        world.calls(),
        "Stand.can_exit(Duck) Duck.can_enter Stand.on_exit block Jump.on_enter Jump.update"
    );
}

#[test]
fn a_tick_arm_that_aims_at_what_is_current_does_nothing_and_ends_the_arms() {
    for leaf in [ArmsTarget::Duck, ArmsTarget::Jump] {
        let (mut arms, mut world) = start(leaf);
        assert_eq!(arms.tick(&mut world), None);
        assert_eq!(world.calls(), format!("{leaf}.update"));
    }
}

#[test]
fn the_watcher_still_chooses_after_a_tick_arm_has_aimed_at_it() {
    let (mut arms, mut world) = start(ArmsTarget::Move);
    arms.tick(&mut world);
    assert_eq!(
        world.calls(),
        "Walk.can_exit(Run) Run.can_enter Walk.on_exit Run.on_enter Run.update"
    );
}

#[test]
fn a_tick_arm_re_enters_with_reset() {
    let (mut arms, mut world) = start(ArmsTarget::Fall);
    let changed = [(); 4].map(|()| arms.tick(&mut world).is_some());
    assert_eq!(changed, [false, true, false, true]);
}

#[test]
fn a_refused_reset_of_the_current_state_ends_the_arms_too() {
    let (mut arms, mut world) = start(ArmsTarget::Fall);
    world.deny(&["Fall.can_exit"]);
    assert_eq!(arms.tick_by(2, &mut world), None);
    assert_eq!(world.calls(), "Fall.can_exit(Fall) Fall.update");
}

#[test]
fn time_advances_before_the_arms_and_a_state_that_they_finish_gives_way_at_once() {
    let (mut arms, mut world) = start(ArmsTarget::Hurt);
    arms.tick_by(3, &mut world);
    assert_eq!(world.calls(), "last Hurt.on_exit Stand.on_enter Stand.update");
}

#[test]
fn a_state_whose_update_finishes_gives_way_in_the_next_tick() {
    let (mut arms, mut world) = start(ArmsTarget::Hurt);
    world.finishing = Some("Hurt");
    assert_eq!(arms.tick(&mut world), None);
    assert_eq!((place(&arms), arms.is_finished()), ("Hurt".into(), true));

    assert_eq!(arms.tick(&mut world).unwrap().target(), Arms::DEFAULT);
    assert_eq!((place(&arms), arms.is_finished()), ("Stand".into(), false));
}

#[test]
fn time_saturates_and_only_a_change_restarts_it() {
    let (mut arms, mut world) = start(ArmsTarget::Duck);
    arms.tick(&mut world);
    arms.tick_by(40, &mut world);
    arms.try_set(ArmsTarget::Duck, &mut world);
    arms.try_set(ArmsTarget::Jump, &mut World::denying(&["Jump"]));
    assert_eq!(arms.elapsed(), 41);

    arms.tick_by(u32::MAX, &mut world);
    assert_eq!(arms.elapsed(), u32::MAX);
    arms.try_reset(ArmsTarget::Duck, &mut world);
    assert_eq!(arms.elapsed(), 0);
}
