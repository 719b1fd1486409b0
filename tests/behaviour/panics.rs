//! A machine can be used after any of the user's code has panicked.

use std::panic::{AssertUnwindSafe, catch_unwind};

use multistate::state_machine;

use crate::support::probes::{Air, Alive, Hurt, Jump, Stand, Swim};
use crate::support::{World, entered, place};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Alive { Swim, Stand }, Air { Jump }, Hurt }
        auto multi Idle = [Swim, Stand];
        default Idle;

        on Press buffer(u32::from(world.ask("buffer time")) * 3) {
            _ if world.ask("condition") => Jump { world.note("block") }
            _ => wait,
        }
        on Back { _ => force resume Alive }
        on Finish { _ => finish }
        on tick {
            Swim after(u32::from(world.ask("after time")) * 99) => Hurt,
            _ => { world.note("lone block") }
        }
        on finish { _ if world.ask("finish condition") => Hurt }

        observe(change) { world.note_change("observe", change) }
    }
}

/// Runs `action` on a swimming hero until `call` panics, checks that the hero still works, and
/// returns the place that the panic left it in.
#[track_caller]
fn survive(call: &'static str, action: impl Fn(&mut Hero, &mut World)) -> String {
    let mut world = World::default();
    let mut hero = Hero::new(HeroStates::default(), &mut world);
    world.panicking = Some(call);
    let result = catch_unwind(AssertUnwindSafe(|| action(&mut hero, &mut world)));
    assert!(result.is_err(), "{call} was not called");
    let left_in = place(&hero);
    assert!(hero.watching().is_none_or(|multi| multi.members().contains(&hero.current())));

    let mut world = World::default();
    hero.tick(&mut world);
    assert_eq!(entered(hero.try_reset(HeroTarget::Hurt, &mut world)), Some(HeroStateId::Hurt));
    hero.handle(HeroEvent::Back, &mut world);
    assert_eq!(place(&hero), "Swim in Idle", "after {call}");
    assert_eq!(entered(hero.handle(HeroEvent::Press, &mut world)), Some(HeroStateId::Jump));
    left_in
}

fn press(hero: &mut Hero, world: &mut World) {
    hero.handle(HeroEvent::Press, world);
}

fn retry_kept_press(hero: &mut Hero, world: &mut World) {
    press(hero, &mut World::denying(&["condition"]));
    hero.tick(world);
}

const BEFORE_THE_SWITCH: [&str; 8] = [
    "condition",
    "Swim.can_exit(Jump)",
    "Alive.can_exit(Jump)",
    "Air.can_enter",
    "Jump.can_enter",
    "Swim.on_exit",
    "Alive.on_exit",
    "block",
];
const AFTER_THE_SWITCH: [&str; 3] = ["Air.on_enter", "Jump.on_enter", "observe"];

#[test]
fn a_panic_up_to_the_block_leaves_the_old_leaf_current() {
    for call in BEFORE_THE_SWITCH {
        assert_eq!(survive(call, press), "Swim in Idle", "{call}");
        assert_eq!(survive(call, retry_kept_press), "Swim in Idle", "{call}");
    }
}

#[test]
fn a_panic_from_on_enter_onward_leaves_the_new_leaf_current() {
    for call in AFTER_THE_SWITCH {
        assert_eq!(survive(call, press), "Jump", "{call}");
        assert_eq!(survive(call, retry_kept_press), "Jump", "{call}");
    }
}

#[test]
fn a_panic_in_any_step_of_a_quiet_tick_changes_no_state() {
    for call in ["after time", "lone block", "Swim.can_stay", "Alive.update", "Swim.update"] {
        assert_eq!(survive(call, |hero, world| _ = hero.tick(world)), "Swim in Idle", "{call}");
    }
}

#[test]
fn a_panic_in_a_finish_arm_changes_no_state() {
    let finish = |hero: &mut Hero, world: &mut World| {
        hero.handle(HeroEvent::Finish, world);
        hero.tick(world);
    };
    assert_eq!(survive("finish condition", finish), "Swim in Idle");
}

#[test]
fn a_panic_in_the_time_of_a_buffer_changes_no_state() {
    let wait = |hero: &mut Hero, world: &mut World| {
        world.deny(&["condition"]);
        press(hero, world);
    };
    assert_eq!(survive("buffer time", wait), "Swim in Idle");
}

#[test]
fn a_kept_event_that_panics_each_time_still_runs_out() {
    for call in BEFORE_THE_SWITCH {
        let mut world = World::default();
        let mut hero = Hero::new(HeroStates::default(), &mut world);
        press(&mut hero, &mut World::denying(&["condition"]));
        world.panicking = Some(call);
        let mut tick = || catch_unwind(AssertUnwindSafe(|| hero.tick(&mut world)));
        let panics = (0..10).filter(|_| tick().is_err()).count();
        assert!((1..=3).contains(&panics), "{call} panicked {panics} times");
        assert!(!hero.is_buffering(), "{call}");
    }
}
