//! Generic hosts, inner machines and data.

use multistate::state_machine;
use serde::{Deserialize, Serialize};

use crate::states::{Gate, Tally};

state_machine! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    machine Slot<Rest, Item, const WAIT: u32>
    where
        Item: Clone,
    {
        #[derive(Default)]
        states { Rest, Holding(Item): () lasts(WAIT) cooldown(WAIT) }
        timed by updates;
        default Holder;
        multi Holder = [Rest];

        on Put(item: Item) buffer(9) apart { _ => Holding(item) }
    }
}

#[test]
fn a_plain_host_runs_one_machine_with_different_arguments() {
    state_machine! {
        machine Shelf {
            #[derive(Default)]
            states { Up: () runs(short: Slot<Tally, char, 1>, long: Slot<(), char, 2>) }
            default Up;
            on Put(item: char) { _ => pass(short, long) }
        }
    }

    let mut shelf = Shelf::new(ShelfStates::default());
    shelf.handle(ShelfEvent::Put('a'));
    shelf.tick();
    shelf.tick();
    let ShelfStates { short, long, .. } = shelf.states();
    assert_eq!((short.holding_data(), long.holding_data()), (None, Some(&'a')));
    assert_eq!(short.states().rest.entries, 2);
}

#[test]
fn a_generic_host_hands_its_parameters_on_and_its_derives_reach_them() {
    state_machine! {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        machine Shelf<Item: Clone, const WAIT: u32> {
            #[derive(Default)]
            states { Up: Gate runs(pause slot: Slot<Tally, Item, WAIT>), Down: () }
            default Down;
            on Put(item: Item) { Up => pass(slot), Down => force Up }
        }
    }

    let mut shelf = Shelf::<String, 3>::new(ShelfStates::default());
    for item in ["ignored", "held", "kept"] {
        shelf.handle(ShelfEvent::Put(item.to_owned()));
    }
    let save = serde_json::to_string(&shelf).unwrap();
    let loaded: Shelf<String, 3> = serde_json::from_str(&save).unwrap();
    assert_eq!(loaded, shelf.clone());
    assert_eq!(loaded.states().slot.holding_data().unwrap(), "held");
}

#[test]
fn a_parameter_may_be_used_by_data_alone_and_need_no_trait() {
    struct Opaque(u8);

    state_machine! {
        machine Hand<'a, Item> {
            #[derive(Default)]
            states { Empty: (), Owning(Item): (), Borrowing(&'a Item): () }
            default Empty;
            on Own(item: Item) { _ => Owning(item) }
            on Borrow(item: &'a Item) buffer(2) { _ => Borrowing(item) }
        }
    }

    let lent = Opaque(2);
    let mut hand = Hand::new(HandStates::default());
    hand.handle(HandEvent::Own(Opaque(1)));
    assert_eq!(hand.owning_data().map(|item| item.0), Some(1));
    hand.handle(HandEvent::Borrow(&lent));
    assert_eq!(hand.borrowing_data().map(|item| item.0), Some(2));
}
