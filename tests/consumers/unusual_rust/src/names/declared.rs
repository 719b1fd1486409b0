//! The names of machines, states, multis and events.

use multistate::{CharacterState, state_machine};

use crate::states::{Gate, Tally};

/// Uses each name for a leaf and its type, for a multi and for an event.
macro_rules! check {
    ($($name:ident)*) => {$({
        #[derive(CharacterState, Clone, Debug, Default, serde::Serialize)]
        #[state(priority = 1)]
        struct $name {}

        state_machine! {
            #[derive(Clone, Debug, serde::Serialize)]
            machine Leaf {
                #[derive(Default)]
                states { Gate, $name }
                auto multi Any = [Gate, $name];
                default Any;
                on $name buffer(1) { $name => reset only $name, _ => wait }
            }
        }
        state_machine! {
            machine Group {
                #[derive(Default)]
                states { Gate, Tally }
                auto multi $name = [Gate, Tally];
                default $name;
                on $name(_value: u8) { $name => force $name }
            }
        }

        let mut leaf = Leaf::new(LeafStates::default());
        assert_eq!(leaf.handle(LeafEvent::$name).change().unwrap().next_priority(), 1);
        assert_eq!(stringify!($name).parse::<LeafStateId>().unwrap(), leaf.current());
        let mut group = Group::new(GroupStates::default());
        assert!(group.handle(GroupEvent::$name(0)).is_changed());
        assert_eq!(group.watching().unwrap(), GroupTarget::$name);
    })*};
}

#[test]
fn names_from_the_prelude() {
    check!(None Some Ok Err Option Result);
}

#[test]
fn names_of_associated_types_and_of_the_runtime() {
    check!(Error Target StateId Change Hooks Machine Entry);
}

#[test]
fn names_that_are_keywords_in_lower_case() {
    state_machine! {
        machine Type {
            #[derive(Default)]
            states {
                Super: () { Move: Gate = Gate::OPEN, Type: Tally }, Crate: (), Reset: (), Gen: (),
            }
            multi Tick = [Move, Type];
            multi Default = [Tick];
            default Default;
            on Tick { Super => Reset, _ => resume Super }
            on Finish { _ => reset Reset }
            on tick { Reset => Crate }
            on finish { _ => Gen }
        }
    }
    let mut machine = Type::new(TypeStates::default());
    assert!(machine.current().in_super() && machine.current().in_default());
    machine.handle(TypeEvent::Tick);
    machine.tick();
    assert_eq!(machine.current(), TypeStateId::Crate);
    assert!(machine.handle(TypeEvent::Finish).is_changed());
    let TypeStates { super_: (), crate_: (), gen_: (), move_, type_, .. } = machine.states();
    assert_eq!((move_.open, type_.entries), (true, 0));
}

#[test]
fn raw_names() {
    state_machine! {
        #[allow(non_camel_case_types)]
        machine r#match(r#in: u8) {
            #[derive(Default)]
            states { r#if: Gate, r#Else: Tally }
            multi r#loop = [r#if, Else];
            default r#loop;
            on r#try(r#type: u8) buffer(1) { r#Else => r#loop { *r#in = r#type }, r#if => wait }
            view r#dyn: dyn std::fmt::Debug;
        }
    }
    let mut seen = 0;
    let mut machine = r#match::new(matchStates::default(), &mut seen);
    machine.handle(matchEvent::r#try(3), &mut seen);
    assert_eq!((seen, machine.states().else_.entries, matchTarget::r#if.name()), (3, 2, "if"));
    assert_eq!(format!("{:?}", machine.dyn_mut()), "Tally { entries: 2 }");
}

#[test]
fn lower_case_names_that_the_enums_also_use_for_methods() {
    state_machine! {
        #[allow(non_camel_case_types)]
        machine Lower {
            #[derive(Default)]
            states { name: Gate, index: Gate, members: Gate, from_index: Gate, leaf: Tally }
            auto multi target = [name, index, members, from_index, leaf];
            default target;
            on event { leaf => { self.members.open = true }, _ => {} }
        }
    }
    let mut lower = Lower::new(LowerStates::default());
    lower.handle(LowerEvent::event);
    lower.tick();
    assert_eq!((lower.current().name(), lower.current().index()), ("members", 2));
}

#[test]
fn names_outside_ascii() {
    state_machine! {
        machine Tür(zähler: u8) {
            #[derive(Default)]
            states { ÜberAll: Gate, 待機: Tally, İleri: () }
            multi Égal = [ÜberAll, 待機];
            default Égal;
            on Öffnen(größe: u8) { 待機 => İleri { *zähler = größe }, _ => {} }
        }
    }
    let mut zähler = 0;
    let mut tür = Tür::new(TürStates::default(), &mut zähler);
    assert!(tür.current().in_égal() && !tür.states().über_all.open);
    tür.handle(TürEvent::Öffnen(2), &mut zähler);
    assert_eq!((zähler, tür.states().待機.entries, tür.current().name()), (2, 1, "İleri"));
}

#[test]
fn events_that_differ_only_in_case_or_by_a_number() {
    state_machine! {
        #[allow(non_camel_case_types)]
        machine Keys(last: u8) {
            states { Only: () }
            default Only;
            on KeyUp { _ => { *last = 1 } }
            on KEYUp { _ => { *last = 2 } }
            on Key_Up { _ => { *last = 3 } }
            on KeyUp_1 { _ => { *last = 4 } }
        }
    }
    let mut keys = Keys::at(KeysStates { only: () }, KeysTarget::Only);
    let events = [KeysEvent::KeyUp, KeysEvent::KEYUp, KeysEvent::Key_Up, KeysEvent::KeyUp_1];
    for (event, expected) in events.into_iter().zip(1..) {
        let mut last = 0;
        keys.handle(event, &mut last);
        assert_eq!(last, expected);
    }
}
