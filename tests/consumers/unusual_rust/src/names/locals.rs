//! Bindings named like the locals in the macro's output.

use multistate::state_machine;

#[test]
fn as_payloads() {
    state_machine! {
        machine Adder(sum: u32) {
            #[derive(Default)]
            states { Shut: (), Open: () }
            default Shut;
            on Add(
                context: u32, position: u32, states: u32, kept: u32, change: u32, leaf: u32,
                event: u32, step: u32, target: u32, delivery: u32, waiting: u32, outcome: u32,
                force: u32,
            ) buffer(step + kept) {
                Open if context + position == 3 => Shut {
                    *sum = context + position + states + kept + change + leaf + event + step
                        + target + delivery + waiting + outcome + force;
                }
                _ => wait,
            }
            on tick { Shut after(1) => Open }
        }
    }
    let mut sum = 0;
    let mut adder = Adder::new(AdderStates::default(), &mut sum);
    adder.handle(AdderEvent::Add(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13), &mut sum);
    adder.tick(&mut sum);
    adder.tick(&mut sum);
    assert_eq!(sum, 91);
}

#[test]
fn as_the_context() {
    macro_rules! check {
        ($($name:ident)*) => {$({
            state_machine! {
                machine Adder($name: u32) {
                    states { Only: () }
                    default Only;
                    on Add(n: u32) buffer(*$name) {
                        _ after(*$name) => reset Only { *$name += n }
                        _ => wait,
                    }
                    observe(_) { *$name += 1 }
                }
            }
            let mut sum = 0;
            let mut adder = Adder::new(AdderStates { only: () }, &mut sum);
            adder.handle(AdderEvent::Add(5), &mut sum);
            adder.tick(&mut sum);
            assert_eq!(sum, 7, stringify!($name));
        })*};
    }
    check!(context position states kept change leaf event);
    check!(step target delivery waiting outcome force);
}

#[test]
fn a_block_may_return_early_and_use_any_label() {
    state_machine! {
        machine Early(count: u32) {
            states { First: (), Second: () }
            default First;
            on tick {
                First => Second {
                    'decide: for step in 1.. {
                        if step == 3 { break 'decide }
                        *count += step;
                    }
                    if *count == 3 { return }
                    *count = 0;
                }
            }
        }
    }
    let mut count = 0;
    let mut early = Early::new(EarlyStates { first: (), second: () }, &mut count);
    early.tick(&mut count);
    assert_eq!((early.current(), count), (EarlyStateId::Second, 3));
}
