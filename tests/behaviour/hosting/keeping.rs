//! `resume` and `pause` machines.

use multistate::state_machine;

use crate::support::probes::{Duck, Jump, Stand};
use crate::support::{World, place, timeline};

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    machine Legs(world: World) {
        #[derive(Default)]
        states { Stand, Duck lasts(1) cooldown(9), Jump lasts(5) }
        timed by updates;
        sequence Leap = [Duck, Jump];
        auto multi Move = [Leap, Stand];
        default Stand;

        on Press buffer(9) { _ => wait }
        on Retire { _ => done }
    }
}

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Away: (), Resumed: () runs(resume a: Legs), Paused: () runs(pause b: Legs) }
        default Away;
    }
}

use HeroTarget as To;

fn legs(hero: &mut Hero, host: To) -> &mut Legs {
    let states = hero.states_mut();
    if host == To::Resumed { &mut states.a } else { &mut states.b }
}

/// A hero whose legs are two updates into the second step of a leap, with a kept press.
fn in_mid_leap(host: To) -> (Hero, World) {
    let mut world = World::default();
    let mut hero = Hero::new(HeroStates::default(), &mut world);
    hero.try_set(host, &mut world);
    legs(&mut hero, host).try_set(LegsTarget::Move, &mut world);
    legs(&mut hero, host).handle(LegsEvent::Press, &mut world);
    timeline(&mut hero, &mut world, 3);
    (hero, World::default())
}

#[test]
fn both_start_afresh_the_first_time() {
    for host in [To::Resumed, To::Paused] {
        let mut world = World::default();
        Hero::new(HeroStates::default(), &mut world).try_set(host, &mut world);
        assert_eq!(world.changes(), ["Stand.on_enter: nothing to Stand for Stand, priority 0"]);
    }
}

#[test]
fn both_start_afresh_after_they_were_done() {
    for host in [To::Resumed, To::Paused] {
        let (mut hero, mut world) = in_mid_leap(host);
        legs(&mut hero, host).handle(LegsEvent::Retire, &mut world);
        hero.try_set(To::Away, &mut world);
        hero.try_set(host, &mut world);
        let legs = legs(&mut hero, host);
        assert_eq!((legs.current(), legs.is_done()), (LegsStateId::Stand, false));
    }
}

#[test]
fn resume_is_stopped_and_then_forces_its_last_leaf_with_the_watch_and_sequence() {
    let (mut hero, mut world) = in_mid_leap(To::Resumed);
    hero.try_set(To::Away, &mut world);
    hero.tick(&mut world);
    hero.try_set(To::Resumed, &mut world);
    assert_eq!(world.calls(), "Jump.can_exit(Jump) Jump.on_exit Jump.on_enter");

    let legs = &hero.states().a;
    assert_eq!((place(legs), legs.following()), ("Jump in Move".into(), Some(LegsTarget::Leap)));
    assert_eq!((legs.elapsed(), legs.is_buffering(), legs.cooldowns().duck), (0, false, 6));
}

#[test]
fn pause_is_asked_nothing_runs_nothing_and_loses_nothing() {
    let (mut hero, mut world) = in_mid_leap(To::Paused);
    let before = hero.states().b.clone();
    assert_eq!((before.elapsed(), before.is_buffering(), before.cooldowns().duck), (2, true, 7));

    hero.try_set(To::Away, &mut world);
    hero.tick_by(100, &mut world);
    hero.try_set(To::Paused, &mut world);
    assert_eq!((world.calls(), &hero.states().b), (String::new(), &before));

    hero.tick(&mut world);
    assert_eq!(hero.states().b.elapsed(), 3);
}

#[test]
fn pause_keeps_data() {
    state_machine! {
        machine Hands {
            #[derive(Default)]
            states { Empty: (), Holding(u8): () }
            default Empty;
            on Take(item: u8) { _ => Holding(item) }
        }
    }
    state_machine! {
        machine Game {
            #[derive(Default)]
            states { Play: () runs(pause hands: Hands), Menu: () }
            default Play;
            on Take(item: u8) { Play => pass(hands), Menu => {} }
        }
    }

    let mut game = Game::new(GameStates::default());
    game.handle(GameEvent::Take(3));
    game.try_set(GameTarget::Menu);
    game.try_set(GameTarget::Play);
    assert_eq!(game.states().hands.holding_data(), Some(&3));
}
