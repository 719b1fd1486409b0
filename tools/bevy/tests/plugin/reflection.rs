//! Reflection itself, on machines of several shapes.

use bevy::prelude::*;
use bevy::reflect::ReflectRef;
use multistate::state_machine;
use serde::{Deserialize, Serialize};

use crate::knight::*;

fn busy() -> Knight {
    let mut app = knight_app();
    let knight = busy_knight(&mut app);
    machine(&app, knight).clone()
}

#[test]
fn every_way_to_copy_a_machine_copies_all_of_it() {
    let knight = busy();
    assert_eq!(knight.reflect_clone_and_take::<Knight>().unwrap(), knight);
    assert_eq!(Knight::from_reflect(&*knight.to_dynamic()).unwrap(), knight);
    let mut other = Knight::at(default(), Knight::DEFAULT);
    other.apply(&*knight.to_dynamic());
    assert_eq!(other, knight);
}

#[test]
fn a_comparison_sees_what_an_editor_does_not() {
    let knight = busy();
    assert_eq!(knight.reflect_partial_eq(&knight.clone()), Some(true));
    let edits: [fn(&mut Knight); 3] = [
        |it| it.cooldowns_mut().feint += 1,
        |it| it.casting_data_mut().unwrap().word.clear(),
        |it| it.clear_buffer(),
    ];
    for edit in edits {
        let mut other = knight.clone();
        edit(&mut other);
        assert_eq!(knight.reflect_partial_eq(&other), Some(false));
    }
}

#[test]
fn a_path_reads_the_state_and_writes_a_field() {
    let mut knight = busy();
    assert_eq!(knight.path("position.current"), Ok(&KnightStateId::Casting));
    *knight.path_mut::<f32>("states.march.pace").unwrap() = 4.0;
    assert_eq!(knight.states().march.pace, 4.0);
}

macro_rules! lamp {
    ($module:ident: $($attributes:tt)*) => {
        mod $module {
            use super::*;

            state_machine! {
                #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
                $($attributes)*
                machine Lamp {
                    #[derive(Default)]
                    states { Off: (), Lit(u8): () }
                    default Off;
                    on Switch(level: u8) buffer(5) { Off => Lit(level), _ => wait }
                }
            }

            pub(super) fn busy() -> impl Serialize + std::fmt::Debug {
                let mut lamp = Lamp::new(default());
                lamp.handle(LampEvent::Switch(3));
                lamp.handle(LampEvent::Switch(4));
                assert_eq!(ron::from_str(&ron::to_string(&lamp).unwrap()), Ok(lamp.clone()));
                lamp
            }
        }
    };
}

lamp!(plain:);
lamp!(reflected: #[derive(Reflect)]);

#[test]
fn reflection_changes_neither_a_save_nor_the_debug_text() {
    assert_eq!(ron::to_string(&reflected::busy()), ron::to_string(&plain::busy()));
    assert_eq!(format!("{:?}", reflected::busy()), format!("{:?}", plain::busy()));
}

#[derive(multistate::CharacterState, Clone, Default)]
struct Unreflected(u8);

state_machine! {
    #[derive(Reflect, Clone)]
    #[reflect(opaque)]
    machine Sealed {
        #[derive(Default)]
        states { Unreflected }
        default Unreflected;
    }
}

state_machine! {
    #[derive(Reflect)]
    machine Chest<Loot: Clone> {
        #[derive(Default)]
        states { #[reflect(ignore)] Empty: Unreflected, Full(Loot): () }
        default Empty;
        on Put(loot: Loot) buffer(3) { Empty => Full(loot), _ => wait }
    }
}

#[test]
fn a_machine_can_be_opaque() {
    assert!(matches!(Sealed::new(default()).reflect_ref(), ReflectRef::Opaque(_)));
}

#[test]
fn a_machine_can_be_generic_and_ignore_a_state() {
    let mut chest = Chest::<u16>::new(ChestStates { empty: Unreflected(1), full: () });
    chest.handle(ChestEvent::Put(500));
    let copy = Chest::<u16>::from_reflect(&chest).unwrap();
    assert_eq!((copy.full_data(), copy.states().empty.0), (Some(&500), 0));
}
