//! A machine in a scene, by way of its text or its bytes.

use std::any::TypeId;

use bevy::asset::{AssetPath, LoadFromPath, UntypedHandle};
use bevy::ecs::entity::{EntityHashMap, MapEntities};
use bevy::prelude::*;
use bevy::world_serialization::serde::{DynamicWorldSerializer, WorldDeserializer};
use multistate::{CharacterState, state_machine};
use multistate_bevy::Fresh;
use serde::de::DeserializeSeed;

use crate::knight::*;
use crate::sentry::{Script, Steps};

/// Scenes must keep opening, so this file is never rewritten.
const FIXTURE: &str = include_str!("../fixtures/knight.scn.ron");

struct NoAssets;

impl LoadFromPath for NoAssets {
    fn load_from_path_erased(&mut self, _: TypeId, path: AssetPath<'static>) -> UntypedHandle {
        panic!("the scene names the asset {path}")
    }
}

fn save(world: &World, app: &App, entities: &[Entity]) -> String {
    let registry = app.world().resource::<AppTypeRegistry>().read();
    let builder = DynamicWorldBuilder::from_world(world, &registry);
    builder.extract_entities(entities.iter().copied()).build().serialize(&registry).unwrap()
}

fn read(app: &App, text: &str) -> Result<DynamicWorld, ron::Error> {
    let type_registry = &app.world().resource::<AppTypeRegistry>().read();
    WorldDeserializer { type_registry, load_from_path: &mut NoAssets }
        .deserialize(&mut ron::Deserializer::from_str(text).unwrap())
}

/// The entity that each saved one became.
fn load(app: &mut App, text: &str) -> EntityHashMap<Entity> {
    let mut entities = EntityHashMap::default();
    read(app, text).unwrap().write_to_world(app.world_mut(), &mut entities).unwrap();
    entities
}

#[test]
fn a_loaded_machine_goes_on_exactly_as_the_saved_one() {
    let (mut first, mut second) = (knight_app(), knight_app());
    let saved = busy_knight(&mut first);
    let text = save(first.world(), &first, &[saved]);
    let loaded = load(&mut second, &text)[&saved];
    assert!(second.world().entity(loaded).contains::<Casting>());
    for _ in 0..60 {
        assert_eq!(machine(&second, loaded), machine(&first, saved));
        first.steps(1);
        second.steps(1);
    }
    assert_eq!(second.world().get(loaded), Some(&Steps(10)), "the kept strike has landed");
}

#[test]
fn a_scene_can_be_written_over_a_running_machine() {
    let mut app = knight_app();
    let knight = busy_knight(&mut app);
    let (before, text) = (machine(&app, knight).clone(), save(app.world(), &app, &[knight]));
    app.steps(3);
    app.world_mut().get_mut::<Knight>(knight).unwrap().clear_buffer();

    let same = &mut [(knight, knight)].into_iter().collect();
    read(&app, &text).unwrap().write_to_world(app.world_mut(), same).unwrap();
    assert_eq!(machine(&app, knight), &before);
}

#[test]
fn a_fresh_machine_in_a_level_starts_once_its_entity_is_whole() {
    let (mut app, mut level) = (knight_app(), World::new());
    let placed = level.spawn((Fresh::<Knight>::default(), Steps(33))).id();
    let mut scene = read(&app, &save(&level, &app, &[placed])).unwrap();
    let components = &mut scene.entities[0].components;
    components.sort_by_key(|it| (it.represents::<Steps>(), it.represents::<Knight>()));

    let mut entities = EntityHashMap::default();
    scene.write_to_world(app.world_mut(), &mut entities).unwrap();
    app.steps(2);
    assert_eq!(machine(&app, entities[&placed]).states().march.entries, [33]);
}

#[test]
fn the_first_scene_still_opens() {
    let mut app = knight_app();
    let loaded = *load(&mut app, FIXTURE).values().next().unwrap();
    let loaded = machine(&app, loaded).clone();
    let expected = busy_knight(&mut app);
    assert_eq!(&loaded, machine(&app, expected));
}

fn in_postcard(app: &App, knight: Entity) -> Vec<u8> {
    let registry = app.world().resource::<AppTypeRegistry>().read();
    let scene =
        DynamicWorldBuilder::from_world(app.world(), &registry).extract_entity(knight).build();
    postcard::to_allocvec(&DynamicWorldSerializer::new(&scene, &registry)).unwrap()
}

#[test]
fn a_binary_scene_opens_whether_it_is_of_format_2_or_3() {
    let mut app = knight_app();
    let knight = busy_knight(&mut app);
    for bytes in [include_bytes!("../fixtures/knight.postcard").to_vec(), in_postcard(&app, knight)]
    {
        let registry = app.world().resource::<AppTypeRegistry>().clone();
        let scene =
            WorldDeserializer { type_registry: &registry.read(), load_from_path: &mut NoAssets }
                .deserialize(&mut postcard::Deserializer::from_bytes(&bytes));
        let mut entities = EntityHashMap::default();
        scene.unwrap().write_to_world(app.world_mut(), &mut entities).unwrap();
        let loaded = *entities.values().next().unwrap();
        assert_eq!(machine(&app, loaded), machine(&app, knight));
    }
}

#[test]
fn a_damaged_scene_is_an_error_that_names_the_cause() {
    for (good, bad, cause) in [
        ("current: Casting", "current: Flying", "Flying"),
        ("current: Casting", "current: Feint", "Casting"),
        ("current: Casting,", "", "current"),
        ("event: Block", "event: Strike(1)", "share a slot"),
        ("time_left: 28", "time_left: 0", "nonzero"),
        ("time_left: 28,", "", "is missing"),
    ] {
        assert!(FIXTURE.contains(good), "no {good}");
        let error = read(&knight_app(), &FIXTURE.replace(good, bad)).err().expect(bad).to_string();
        assert!(error.contains(cause), "{bad}: {error}");
    }
}

#[derive(CharacterState, Reflect, Default)]
struct Follow {
    leader: Option<Entity>,
}

state_machine! {
    #[derive(Component, Reflect)]
    #[component(map_entities)]
    #[reflect(Component)]
    machine Squire {
        #[derive(Default)]
        states { Follow }
        default Follow;
    }
}

impl MapEntities for Squire {
    fn map_entities<E: EntityMapper>(&mut self, mapper: &mut E) {
        self.states_mut().follow.leader.map_entities(mapper);
    }
}

#[test]
fn an_entity_in_a_state_can_be_mapped() {
    let mut app = knight_app();
    app.register_type::<Squire>();
    let knight = busy_knight(&mut app);
    let states = SquireStates { follow: Follow { leader: Some(knight) } };
    let squire = app.world_mut().spawn(Squire::new(states)).id();
    let text = save(app.world(), &app, &[knight, squire]);
    let loaded = load(&mut app, &text);
    let leader = app.world().get::<Squire>(loaded[&squire]).unwrap().states().follow.leader;
    assert_eq!(leader, Some(loaded[&knight]));
}
