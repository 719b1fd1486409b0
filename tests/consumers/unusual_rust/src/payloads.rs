//! A payload is written as a function's parameters are.

use multistate::state_machine;

state_machine! {
    machine Till(total: u32) {
        #[derive(Default)]
        states { Open: (), Shut: () }
        default Open;

        on Double(mut amount: u32) {
            _ if amount > 1 => { amount *= 2; *total += amount }
            _ => { *total += amount }
        }
        on Second(_: char, amount: u32, _: String) { _ => { *total += amount } }
        on Later(mut amount: u32, _: char) buffer(3) {
            Open => wait,
            Shut => Open { amount += 1; *total += amount }
        }
        on Partly(#[cfg(not(test))] gone: Missing, #[cfg(test)] amount: u32) buffer(1) {
            _ => { *total += amount }
        }
        on Either(#[cfg(test)] amount: u32, #[cfg(not(test))] amount: Missing) {
            _ => { *total += amount }
        }
        on Emptied(#[cfg(not(test))] gone: Missing) { _ => Shut }
    }
}

fn total_after(events: impl IntoIterator<Item = TillEvent>) -> u32 {
    let mut total = 0;
    let mut till = Till::new(TillStates::default(), &mut total);
    for event in events {
        till.handle(event, &mut total);
        till.tick(&mut total);
    }
    total
}

#[test]
fn mut_lets_a_block_change_it_and_is_no_warning_in_a_block_that_does_not() {
    assert_eq!(total_after([TillEvent::Double(4), TillEvent::Double(1)]), 9);
}

#[test]
fn an_underscore_binds_nothing() {
    assert_eq!(total_after([TillEvent::Second('x', 5, String::new())]), 5);
}

#[test]
fn both_can_be_kept() {
    assert_eq!(total_after([TillEvent::Later(5, 'x'), TillEvent::Emptied]), 6);
}

#[test]
fn a_disabled_one_is_not_in_the_variant() {
    assert_eq!(total_after([TillEvent::Partly(2), TillEvent::Either(3)]), 5);
}
