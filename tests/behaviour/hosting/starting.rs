//! What a start keeps and drops, and how a machine stands before it and after a stop.

use multistate::{CharacterState, state_machine};

use crate::support::probes::{Fall, Run};
use crate::support::{World, place, timeline};

#[derive(CharacterState, Default)]
struct Tally(#[state(range = ..=9)] u8);

state_machine! {
    machine Legs(world: World) {
        #[derive(Default)]
        states {
            Low: () { Crawl: (), Roll: () cooldown(10) },
            Carry(String): (),
            Run,
            Fall,
            Tally,
        }
        timed;
        auto multi Move = [Run, Fall];
        initial Move;
        default Tally;

        on Lift(load: String) { _ => Carry(load) }
        on Drop buffer(50) { _ => wait }
        on Back { _ => force resume Low }
    }
}

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Alive: () runs(legs: Legs), Dead: () }
        default Alive;
    }
}

fn alive() -> (Hero, World) {
    (Hero::new(HeroStates::default(), &mut World::default()), World::default())
}

fn legs(hero: &mut Hero) -> &mut Legs {
    &mut hero.states_mut().legs
}

#[test]
fn until_started_it_stands_as_at_puts_it() {
    let hero = Hero::at(HeroStates::default(), HeroTarget::Alive);
    assert_eq!(place(&hero.states().legs), "Fall in Move");
    assert_eq!(place(&alive().0.states().legs), "Run in Move");
}

#[test]
fn an_active_host_ticks_and_stops_one_that_never_started() {
    let mut hero = Hero::at(HeroStates::default(), HeroTarget::Alive);
    let mut world = World::denying(&["Fall.can_exit"]);
    hero.tick(&mut world);
    hero.force_set(HeroTarget::Dead, &mut world);
    assert_eq!(world.calls(), "Fall.can_exit(Run) Fall.update Fall.on_exit");
}

#[test]
fn start_completes_a_spawn_by_at_with_no_exit_hook() {
    let (mut hero, mut world) = (Hero::at(Default::default(), HeroTarget::Alive), World::default());
    let change = multistate::start(&mut hero, &mut world);
    assert_eq!((change.previous(), change.next()), (None, HeroStateId::Alive));
    assert_eq!(world.calls(), "Run.can_enter Run.on_enter");
}

#[test]
fn start_takes_any_machine_and_a_unit_for_no_context() {
    state_machine! {
        machine Door { #[derive(Default)] states { Shut: (), Open: () } default Shut; }
    }

    let mut door = Door::at(DoorStates::default(), DoorTarget::Open);
    multistate::start(&mut door, &mut ());
    assert_eq!(door.current(), DoorStateId::Shut);
}

#[test]
fn a_start_restarts_the_clock_and_drops_kept_events() {
    let (mut hero, mut world) = alive();
    legs(&mut hero).handle(LegsEvent::Drop, &mut world);
    hero.tick_by(5, &mut world);
    assert_eq!((legs(&mut hero).elapsed(), legs(&mut hero).is_buffering()), (5, true));
    hero.try_reset(HeroTarget::Alive, &mut world);
    assert_eq!((legs(&mut hero).elapsed(), legs(&mut hero).is_buffering()), (0, false));
}

#[test]
fn a_start_keeps_states_and_the_cooldown_that_the_stop_began_but_no_history() {
    let (mut hero, mut world) = alive();
    legs(&mut hero).states_mut().tally.0 = 4;
    legs(&mut hero).force_set(LegsTarget::Roll, &mut world);
    hero.try_reset(HeroTarget::Alive, &mut world);

    let legs = legs(&mut hero);
    assert_eq!((place(legs), legs.states().tally.0), ("Run in Move".into(), 4));
    assert_eq!(legs.cooldowns().roll, 10);
    legs.handle(LegsEvent::Back, &mut world);
    assert_eq!(legs.current(), LegsStateId::Crawl);
}

#[test]
fn a_stop_in_a_leaf_with_data_drops_it_and_stands_in_the_initial_target() {
    let (mut hero, mut world) = alive();
    legs(&mut hero).handle(LegsEvent::Lift("crate".into()), &mut world);
    world.forget();
    hero.try_set(HeroTarget::Dead, &mut world);
    assert_eq!(legs(&mut hero).carry_data(), None);
    assert_eq!((place(legs(&mut hero)), world.calls()), ("Fall in Move".into(), String::new()));
}

#[test]
fn under_an_inactive_host_only_cooldowns_count_at_every_depth() {
    state_machine! {
        machine Scene(world: World) {
            #[derive(Default)]
            states { Shown: () runs(hero: Hero), Hidden: () }
            default Shown;
        }
    }

    let mut world = World::default();
    let mut scene = Scene::new(SceneStates::default(), &mut world);
    legs(&mut scene.states_mut().hero).force_set(LegsTarget::Roll, &mut world);
    scene.try_set(SceneTarget::Hidden, &mut world);
    timeline(&mut scene, &mut world, 3);

    let legs = &scene.states().hero.states().legs;
    assert_eq!((legs.cooldowns().roll, legs.elapsed()), (7, 0));
}

#[test]
fn its_states_can_be_given_in_the_declaration_and_are_validated_with_the_host() {
    state_machine! {
        machine Giant(world: World) {
            #[derive(Default)]
            states {
                Alive: () runs(legs: Legs = LegsStates { tally: Tally(7), ..Default::default() }),
            }
            default Alive;
        }
    }

    let mut states = GiantStates::default();
    assert_eq!(states.legs.states().tally.0, 7);
    states.legs.states_mut().tally.0 = 200;
    assert_eq!(Giant::at(states, GiantTarget::Alive).states().legs.states().tally.0, 9);
}
