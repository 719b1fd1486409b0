//! A patch's new settings reach an old save, except where the game had changed them.

use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};

use super::formats::Format;

macro_rules! release {
    ($name:ident: $damage:literal up to $most:literal, $reach:literal, $heavy:literal) => {
        mod $name {
            use super::*;

            #[derive(CharacterState, Clone, Serialize, Deserialize)]
            pub(super) struct Blade {
                #[state(setting, default = $reach)]
                pub(super) reach: f32,
                #[serde(skip)]
                #[state(default = 3)]
                pub(super) glints: u8,
            }

            #[derive(CharacterState, Clone, Serialize, Deserialize)]
            #[state(on_validate)]
            pub(super) struct Slash {
                #[state(setting, default = $damage, range = ..=$most)]
                pub(super) damage: u32,
                #[state(setting(nested))]
                pub(super) blade: Blade,
                pub(super) critical: u32,
                #[serde(skip)]
                #[state(default = 5)]
                pub(super) sparks: u8,
            }

            impl Slash {
                fn on_validate(&mut self) {
                    self.critical = self.damage * 2;
                }
            }

            state_machine! {
                #[derive(Clone, Serialize, Deserialize)]
                pub(super) machine Sword {
                    #[derive(Default)]
                    states { Slash, Heavy: Slash = Slash { damage: $heavy, ..Slash::default() } }
                    default Slash;
                    settings;
                }
            }

            state_machine! {
                #[derive(Serialize, Deserialize)]
                pub(super) machine Hero {
                    #[derive(Default)]
                    states { Armed: () runs(sword: Sword) }
                    default Armed;
                }
            }
        }
    };
}

release!(first: 50 up to 99, 1.5, 70);
release!(patched: 10 up to 60, 2.5, 30);

fn patched_after(edit: fn(&mut first::SwordStates)) -> impl Iterator<Item = patched::SwordStates> {
    let mut hero = first::Hero::new(Default::default());
    edit(hero.states_mut().sword.states_mut());
    Format::every().map(move |format| {
        format.load::<patched::Hero>(format.save(&hero)).unwrap().states().sword.states().clone()
    })
}

#[test]
fn settings_at_their_defaults_take_the_new_ones_and_are_validated() {
    for sword in patched_after(|_| {}) {
        assert_eq!(
            (sword.slash.damage, sword.slash.critical, sword.slash.blade.reach),
            (10, 20, 2.5)
        );
        assert_eq!(sword.heavy.damage, 30);
    }
}

#[test]
fn one_that_was_changed_keeps_its_value_within_its_range() {
    for sword in patched_after(|sword| {
        (sword.slash.damage, sword.heavy.damage, sword.heavy.blade.reach) = (90, 50, 9.0)
    }) {
        assert_eq!((sword.slash.damage, sword.slash.blade.reach), (60, 2.5));
        assert_eq!((sword.heavy.damage, sword.heavy.blade.reach), (50, 9.0));
    }
}

#[test]
fn a_skipped_field_loads_as_its_default() {
    for sword in patched_after(|sword| sword.slash.sparks = 9) {
        assert_eq!((sword.slash.sparks, sword.slash.blade.glints), (5, 3));
    }
}

#[test]
fn with_no_setting_to_change_nothing_is_validated() {
    let mut sword = first::Sword::new(Default::default());
    sword.states_mut().slash.critical = 1;
    let loaded: first::Sword = Format::Postcard.load(Format::Postcard.save(&sword)).unwrap();
    assert_eq!(loaded.states().slash.critical, 1);
}

#[test]
fn a_save_of_format_2_keeps_every_setting_within_its_range() {
    let mut save = serde_json::to_value(first::Sword::new(Default::default())).unwrap();
    save.as_object_mut().unwrap().retain(|field, _| field == "states" || field == "position");
    let sword: patched::Sword = serde_json::from_value(save).unwrap();
    assert_eq!((sword.states().slash.damage, sword.states().heavy.damage), (50, 60));
}

#[test]
fn a_changed_setting_is_kept_through_a_rename_of_it_and_its_state() {
    #[derive(CharacterState, Clone, Deserialize)]
    struct Cut {
        #[serde(alias = "damage")]
        #[state(setting, default = 1)]
        harm: u32,
    }

    state_machine! {
        #[derive(Deserialize)]
        machine Knife {
            states { #[serde(alias = "slash", alias = "Slash")] Cut, Heavy: Cut }
            default Cut;
            settings;
        }
    }

    let mut sword = first::Sword::new(Default::default());
    sword.states_mut().slash.damage = 44;
    for format in Format::NAMED {
        let knife: Knife = format.load(format.save(&sword)).unwrap();
        assert_eq!((knife.states().cut.harm, knife.states().heavy.harm), (44, 1));
    }
}
