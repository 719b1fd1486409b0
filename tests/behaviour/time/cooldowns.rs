//! `State cooldown(n)`.

use multistate::{Cause, Verdict, state_machine};

use crate::support::probes::{Air, Flip, Jump, Run, Stand};
use crate::support::{World, cause, entered, timeline};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states {
            Stand,
            Run cooldown(world.read("length", 3)),
            Air cooldown(5) { Jump, Flip },
            WallKick: () cooldown(7),
        }
        // With no cooldown, the kick would be a catch-all and could not come first.
        multi Kick = [WallKick, Stand];
        auto multi Move = [Run, Stand];
        default Stand;

        on Back { _ => resume Air }
        on Finish { _ => finish }
    }
}

use HeroTarget as To;

fn at(target: To) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::default())
}

fn having_left(target: To) -> (Hero, World) {
    let (mut hero, world) = at(target);
    hero.try_set(To::Stand, &mut World::default());
    (hero, world)
}

fn verdict(hero: &Hero, target: To) -> (Verdict, Option<&'static str>) {
    let candidate = hero.explain(target, &World::default()).candidates().next().unwrap();
    (candidate.verdict(), candidate.refused_by())
}

#[test]
fn it_starts_after_on_exit_and_its_length_is_read_then() {
    let (mut hero, mut world) = at(To::Run);
    assert_eq!(hero.cooldowns().run, 0);
    hero.force_set(To::Stand, &mut world);
    assert_eq!(world.calls(), "Run.on_exit length Stand.on_enter");
    assert_eq!(hero.cooldowns().run, 3);
}

#[test]
fn it_refuses_after_the_exit_guards_and_before_the_entry_guard() {
    let (mut hero, mut world) = having_left(To::Run);
    assert_eq!(cause(hero.try_set(To::Run, &mut world)), Some(Cause::CannotEnter));
    assert_eq!(world.calls(), "Stand.can_exit(Run)");
    assert!(hero.try_cancel(To::Run, &mut world).is_refused());
    assert_eq!(verdict(&hero, To::Run), (Verdict::CoolingDown, Some("Run")));
}

#[test]
fn it_counts_down_by_the_step_and_stops_at_zero() {
    let (mut hero, mut world) = having_left(To::Run);
    let readings = [2, 0, 9].map(|step| {
        hero.tick_by(step, &mut world);
        (hero.cooldowns().run, hero.can_set(To::Run, &world).is_ok())
    });
    assert_eq!(readings, [(1, false), (1, false), (0, true)]);
}

#[test]
fn a_multi_passes_over_a_member_that_is_cooling_down() {
    let (mut hero, mut world) = having_left(To::WallKick);
    assert_eq!(entered(hero.try_set(To::Kick, &mut world)), Some(HeroStateId::Stand));
    assert_eq!(entered(hero.force_set(To::Kick, &mut world)), Some(HeroStateId::Stand));
}

#[test]
fn it_refuses_a_re_entry_even_when_finished() {
    let (mut hero, mut world) = at(To::Run);
    assert_eq!(verdict(&hero, To::Run), (Verdict::CoolingDown, Some("Run")));
    assert!(hero.try_reset(To::Run, &mut world).is_refused());
    hero.handle(HeroEvent::Finish, &mut world);
    assert_eq!(cause(hero.try_set(To::Run, &mut world)), Some(Cause::CannotEnter));
}

#[test]
fn force_leaves_it_running_and_a_forced_re_entry_restarts_it() {
    let (mut hero, mut world) = having_left(To::Run);
    hero.tick(&mut world);
    assert!(hero.force_set(To::Run, &mut world).is_changed());
    assert_eq!(hero.cooldowns().run, 2);
    hero.force_set(To::Run, &mut world);
    assert_eq!(hero.cooldowns().run, 3);
}

#[test]
fn it_never_ends_a_stay() {
    let (mut hero, mut world) = having_left(To::Run);
    hero.try_set(To::Move, &mut world);
    assert_eq!(timeline(&mut hero, &mut world, 4), "Stand*2 Run*2");
    hero.cooldowns_mut().run = 50;
    assert_eq!(timeline(&mut hero, &mut world, 4), "Run*4");
}

#[test]
fn a_parent_refuses_for_all_its_leaves_and_for_resume() {
    let (mut hero, mut world) = having_left(To::Jump);
    assert_eq!(verdict(&hero, To::Flip), (Verdict::CoolingDown, Some("Air")));
    assert_eq!(cause(hero.handle(HeroEvent::Back, &mut world)), Some(Cause::CannotEnter));
    assert_eq!(world.calls(), "Stand.can_exit(Jump)");
}

#[test]
fn a_parent_allows_changes_inside_it_and_they_do_not_start_it() {
    let (mut hero, mut world) = having_left(To::Jump);
    hero.force_set(To::Jump, &mut world);
    hero.tick(&mut world);
    assert!(hero.try_set(To::Flip, &mut world).is_changed());
    assert!(hero.try_reset(To::Flip, &mut world).is_changed());
    assert_eq!(hero.cooldowns().air, 4);
}

#[test]
fn code_can_read_and_set_each_by_its_field() {
    let (mut hero, world) = having_left(To::WallKick);
    let HeroCooldowns { run, air, wall_kick } = *hero.cooldowns();
    assert_eq!((run, air, wall_kick), (0, 0, 7));
    hero.cooldowns_mut().wall_kick = 0;
    assert_eq!(hero.can_set(To::Kick, &world), Ok(HeroStateId::WallKick));
}
