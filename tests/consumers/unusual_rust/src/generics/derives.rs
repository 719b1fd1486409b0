//! Derives on generic machines.

use multistate::{CharacterState, state_machine};
use serde::{Deserialize, Serialize};

use crate::states::Gate;

state_machine! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    machine Relay<S, Message: Clone, const DELAY: u32>(sent: Vec<Message>) {
        states { Idle: (), Sending: S }
        default Idle;
        on Send(message: Message) buffer(DELAY) { _ => Sending { sent.push(message) } }
    }
}

fn waiting_relay() -> Relay<Gate, char, 4> {
    let mut relay = Relay::at(RelayStates { idle: (), sending: Gate::SHUT }, RelayTarget::Idle);
    relay.handle(RelayEvent::Send('x'), &mut Vec::new());
    relay
}

#[test]
fn copies_and_debug_text_include_the_kept_payload() {
    let original = waiting_relay();
    let mut copy = original;
    assert_eq!(copy, original);
    assert!(format!("{copy:?}").contains("Send('x')"));
    copy.clear_buffer();
    assert_ne!(copy, original);
}

#[test]
fn a_save_includes_the_kept_payload() {
    let save = serde_json::to_string(&waiting_relay()).unwrap();
    let mut loaded: Relay<Gate, char, 4> = serde_json::from_str(&save).unwrap();
    let mut sent = Vec::new();
    loaded.states_mut().sending.open = true;
    loaded.tick(&mut sent);
    assert_eq!(sent, ['x']);
}

#[test]
fn saving_asks_nothing_of_a_parameter_that_is_not_stored() {
    struct Device;

    state_machine! {
        #[derive(Serialize, Deserialize)]
        machine Switch<C>(_: C) { states { Off: (), Lit: () } default Off; }
    }
    let switch = Switch::<Device>::at(SwitchStates { off: (), lit: () }, SwitchTarget::Lit);
    let save = serde_json::to_string(&switch).unwrap();
    let mut loaded: Switch<Device> = serde_json::from_str(&save).unwrap();
    assert!(loaded.try_set(SwitchTarget::Off, &mut Device).is_changed());
}

#[test]
fn derives_reach_an_associated_type_through_a_bound() {
    trait Kit {
        type Attack;
    }

    impl Kit for () {
        type Attack = Gate;
    }

    #[derive(CharacterState, Clone, Debug)]
    struct Holding<T>(T);

    state_machine! {
        #[derive(Clone, Debug)]
        machine Fighter<K: Kit> where K::Attack: Clone + std::fmt::Debug {
            states { Attack: Holding<K::Attack> }
            default Attack;
        }
    }
    let fighter = Fighter::<()>::new(FighterStates { attack: Holding(Gate::OPEN) });
    assert_eq!(fighter.clone().states().attack.0, Gate::OPEN);
}

#[test]
fn serde_bounds_can_be_overridden() {
    #[derive(CharacterState, Serialize, Deserialize)]
    #[serde(bound = "")]
    struct Cache<T>(#[serde(skip)] Option<T>, u8);

    struct Texture;

    state_machine! {
        #[derive(Serialize, Deserialize)]
        #[serde(bound = "")]
        machine Loader<T> {
            #[serde(bound = "")]
            states { Cache: Cache<T> }
            default Cache;
        }
    }
    let save = serde_json::to_string(&Loader::new(LoaderStates { cache: Cache(Some(Texture), 3) }));
    let loaded: Loader<Texture> = serde_json::from_str(&save.unwrap()).unwrap();
    assert!(matches!(loaded.states().cache, Cache(None, 3)));
}
