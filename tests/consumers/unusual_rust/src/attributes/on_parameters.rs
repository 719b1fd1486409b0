//! `cfg` on generic parameters.

use multistate::{CharacterState, state_machine};

use crate::states::Tally;

#[derive(CharacterState, Clone, Default)]
#[state(priority = N)]
struct Holds<#[cfg(not(test))] Gone: Missing, #[cfg(test)] T, #[cfg(test)] const N: u8>(T);

#[test]
fn on_those_of_a_state() {
    assert_eq!(Holds::<char, 4>('x').priority(), 4);
}

#[test]
fn on_those_of_a_machine() {
    state_machine! {
        #[derive(Clone)]
        machine Shelf<
            #[cfg(not(test))] 'gone,
            #[cfg(test)] 'a,
            #[cfg(not(test))] Gone: Missing,
            #[cfg(test)] T: Copy,
            #[cfg_attr(test, cfg(not(test)))] const GONE: Missing,
            #[cfg(test)] const N: u8,
        > {
            states { Held: Holds<&'a T, N>, #[cfg(not(test))] Other: Gone }
            default Held;
            on Put(item: &'static str, #[cfg(not(test))] other: &'gone Gone) { _ => reset Held }
        }
    }
    let mut shelf = Shelf::<'_, char, 3>::new(ShelfStates { held: Holds(&'x') });
    assert!(shelf.handle(ShelfEvent::Put("")).is_changed());
    assert_eq!((shelf.priority(), *shelf.clone().states().held.0), (3, 'x'));
}

#[test]
fn on_the_only_one() {
    state_machine! {
        machine Counter<#[cfg(not(test))] Gone> { states { Tally } default Tally; }
    }
    let counter: Counter = Counter::new(CounterStates { tally: Tally::default() });
    assert_eq!(counter.states().tally.entries, 1);
}
