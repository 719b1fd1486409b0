//! `buffer(n) apart`.

use multistate::state_machine;

use crate::support::{World, timeline};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Stand: (), Dash: (), Jump: () }
        default Stand;

        on Dash buffer(2) apart { _ if world.ask("dash") => reset Dash, _ => wait }
        on Talk buffer(3) { _ if world.ask("talk") => {} _ => wait }
        on Jump(height: u8) buffer(3) apart {
            _ if world.ask(&format!("jump{height}")) => reset Jump,
            _ => wait,
        }
        on Wave buffer(3) { _ if world.ask("wave") => {} _ => wait }
    }
}

use HeroEvent::{Dash, Jump, Talk, Wave};

const ALL: &[&str] = &[""];

fn keeping<const N: usize>(events: [HeroEvent; N]) -> Hero {
    let mut hero = Hero::at(HeroStates::default(), HeroTarget::Stand);
    for event in events {
        hero.handle(event, &mut World::denying(ALL));
    }
    hero
}

/// The events that the next tick tries.
fn tried(hero: &mut Hero, denied: &[&'static str]) -> String {
    let mut world = World::denying(denied);
    hero.tick(&mut world);
    world.calls()
}

#[test]
fn kept_events_are_tried_in_the_order_of_their_declarations() {
    assert_eq!(tried(&mut keeping([Jump(1), Talk, Dash]), ALL), "dash talk jump1");
    assert_eq!(tried(&mut keeping([Wave, Jump(1), Dash]), ALL), "dash jump1 wave");
}

#[test]
fn only_the_same_event_empties_a_slot_of_its_own() {
    assert_eq!(tried(&mut keeping([Jump(1), Dash, Jump(2), Talk, Wave]), ALL), "dash jump2 wave");

    let mut hero = keeping([Jump(1), Dash, Talk]);
    hero.handle(Dash, &mut World::default());
    assert_eq!(tried(&mut hero, ALL), "talk jump1");
}

#[test]
fn one_that_changes_the_state_does_not_make_the_next_wait_a_tick() {
    let mut hero = keeping([Dash, Jump(1)]);
    assert_eq!(timeline(&mut hero, &mut World::default(), 1), "Jump*1");
    assert!(!hero.is_buffering());
}

#[test]
fn one_that_is_spent_with_no_change_does_not_stop_the_others() {
    let mut hero = keeping([Talk, Jump(1)]);
    assert_eq!(tried(&mut hero, &["jump"]), "talk jump1");
    assert_eq!(tried(&mut hero, ALL), "jump1");
}

#[test]
fn each_ages_by_itself_even_when_it_was_not_tried() {
    let mut hero = keeping([Dash, Jump(1)]);
    assert_eq!([(); 4].map(|()| tried(&mut hero, ALL)), ["dash jump1", "dash jump1", "jump1", ""]);

    let mut hero = keeping([Dash, Jump(1)]);
    hero.tick_by(3, &mut World::default());
    assert!(!hero.is_buffering());
}

#[test]
fn is_buffering_and_clear_buffer_cover_every_slot() {
    for mut hero in [keeping([Dash]), keeping([Talk]), keeping([Dash, Jump(1), Wave])] {
        assert!(hero.is_buffering());
        hero.clear_buffer();
        assert_eq!((hero.is_buffering(), tried(&mut hero, ALL)), (false, String::new()));
    }
}
