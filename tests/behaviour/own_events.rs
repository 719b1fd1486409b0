//! `events Input;` and `on _`.

use multistate::{Drive, Outcome, state_machine};

use crate::support::{World, entered};

#[derive(Clone, Debug, PartialEq)]
enum Input {
    Jump,
    Hit(u8, char),
    Aim { x: i8, y: i8 },
    Chat(String),
    Wave,
}

/// It would collide with a generated enum.
struct HeroEvent;

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Stand: (), Air: (), Busy: () runs(mouth: Mouth, hands: Mouth) }
        events Input;
        default Stand;

        on Jump buffer(3) { Stand => Air, _ => wait }
        on Hit(force: u8, side: char) { _ => { world.note(&format!("{force}{side}")) } }
        on Aim { y: i8, x: i8 } buffer(3) apart {
            Stand => { world.note(&format!("{x},{y}")) }
            _ => wait,
        }
        on _ { Busy => pass(mouth, hands), Air => Stand, Stand => {} }
    }
}

state_machine! {
    machine Mouth(world: World) {
        #[derive(Default)]
        states { Shut: () }
        events Input;
        default Shut;

        on Chat(text: String) { _ => { world.note(&text) } }
        on _ { _ => { world.note("other") } }
    }
}

fn at(target: HeroTarget) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::default())
}

#[test]
fn the_enum_is_the_event_of_the_machine_and_none_is_generated() {
    fn jump<M: Drive<World, Event = Input>>(machine: &mut M) -> Outcome<M> {
        machine.handle(Input::Jump, &mut World::default())
    }
    let HeroEvent = HeroEvent;
    assert_eq!(entered(jump(&mut at(HeroTarget::Stand).0)), Some(HeroStateId::Air));
}

#[test]
fn tuple_variants_bind_by_place_and_struct_variants_by_name() {
    let (mut hero, mut world) = at(HeroTarget::Stand);
    hero.handle(Input::Hit(3, 'L'), &mut world);
    hero.handle(Input::Aim { x: 1, y: 2 }, &mut world);
    assert_eq!(world.calls(), "3L 1,2");
}

#[test]
fn its_variants_can_be_kept() {
    let (mut hero, mut world) = at(HeroTarget::Air);
    assert_eq!(hero.handle(Input::Aim { x: 1, y: 2 }, &mut world), Outcome::Buffered);
    hero.try_set(HeroTarget::Stand, &mut world);
    hero.tick(&mut world);
    assert_eq!(world.calls(), "1,2");
}

#[test]
fn the_wildcard_takes_just_the_variants_with_no_block() {
    let lands = |input| {
        let (mut hero, mut world) = at(HeroTarget::Air);
        hero.handle(input, &mut world).is_changed()
    };
    let inputs = [Input::Wave, Input::Chat(String::new()), Input::Jump, Input::Hit(0, ' ')];
    assert_eq!(inputs.map(lands), [true, true, false, false]);
}

#[test]
fn there_pass_hands_on_the_event_itself() {
    let (mut hero, mut world) = at(HeroTarget::Busy);
    hero.handle(Input::Chat("hello".into()), &mut world);
    hero.handle(Input::Wave, &mut world);
    assert_eq!(world.calls(), "hello hello other other");
}

#[test]
fn a_named_event_is_passed_between_a_generated_enum_and_the_users() {
    state_machine! {
        machine Puppet(world: World) {
            #[derive(Default)]
            states { Held: () runs(hero: Hero) }
            default Held;
            on Hit(force: u8, side: char) { _ => pass(hero) }
        }
    }
    state_machine! {
        machine Stage(world: World) {
            #[derive(Default)]
            states { Lit: () runs(puppet: Puppet, hero: Hero) }
            events Input;
            default Lit;
            on Hit(force: u8, side: char) { _ => pass(puppet) }
            on Aim { x: i8, y: i8 } { _ => pass(hero) }
            on _ { _ => {} }
        }
    }

    let mut world = World::default();
    let mut stage = Stage::new(StageStates::default(), &mut world);
    stage.handle(Input::Hit(3, 'L'), &mut world);
    stage.handle(Input::Aim { x: 1, y: 2 }, &mut world);
    assert_eq!(world.calls(), "3L 1,2");
}

#[test]
fn the_enum_may_be_generic_and_from_another_crate() {
    state_machine! {
        machine Latch<T> {
            #[derive(Default)]
            states { Empty: (), Full(T): () }
            events Option<T>;
            default Empty;
            on Some(value: T) { _ => reset Full(value) }
            on None { _ => Empty }
        }
    }

    let mut latch = Latch::new(LatchStates::default());
    latch.handle(Some('a'));
    assert_eq!(latch.full_data(), Some(&'a'));
    latch.handle(None);
    assert_eq!(latch.full_data(), None);
}
