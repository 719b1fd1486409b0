//! Parameters that no state uses. Each generated type takes only those that it needs.

use std::fmt::Display;
use std::rc::Rc;

use multistate::{CharacterState, state_machine};

#[test]
fn used_only_by_the_context() {
    state_machine! {
        machine Printer<'a, T: Display + ?Sized>(job: (&'a T, String)) {
            states { Ready: () }
            default Ready;
            on tick { _ => { job.1 = job.0.to_string() } }
        }
    }
    let mut job = ("text", String::new());
    let mut printer = Printer::new(PrinterStates { ready: () }, &mut job);
    printer.tick(&mut job);
    assert_eq!(job.1, "text");
}

#[test]
fn a_parameter_that_is_not_stored_leaves_the_machine_sendable() {
    state_machine! {
        machine Light<C>(_: C) { states { Lit: () } default Lit; }
    }
    let light = Light::new(LightStates { lit: () }, &mut Rc::new(0));
    assert_eq!(std::thread::spawn(move || light.current()).join().unwrap(), LightStateId::Lit);
}

#[test]
fn used_only_by_payloads() {
    struct NotClone(u8);

    state_machine! {
        machine Inbox<Kept: Clone + Into<u32>, Once>(sum: u32) where Once: FnOnce() -> u32 {
            #[derive(Default)]
            states { Shut: (), Open: () }
            default Shut;
            on Letter(value: Kept) buffer(3) { Shut => wait, Open => { *sum += value.into() } }
            on Call(caller: Once) { _ => Open { *sum += caller() } }
        }
    }
    let (mut sum, token) = (0, NotClone(10));
    let mut inbox = Inbox::new(InboxStates::default(), &mut sum);
    inbox.handle(InboxEvent::Letter(5_u8), &mut sum);
    inbox.handle(InboxEvent::Call(move || u32::from({ token }.0)), &mut sum);
    assert_eq!(sum, 10);
    inbox.tick(&mut sum);
    assert_eq!(sum, 15);
}

#[test]
fn used_only_by_expressions() {
    trait Tuning {
        const PATIENCE: u32;
    }

    impl Tuning for () {
        const PATIENCE: u32 = 1;
    }

    state_machine! {
        machine Timer<T: Tuning, const GRACE: u32> {
            #[derive(Default)]
            states { Running: (), Rung: () }
            default Running;
            on Restart buffer(GRACE) { Running => wait, Rung => Running }
            on tick { Running after(T::PATIENCE) => Rung }
        }
    }
    let mut timer = Timer::<(), 2>::new(TimerStates::default());
    timer.handle(TimerEvent::Restart);
    // It rings, and the kept event restarts it in the same tick.
    assert_eq!(timer.tick().unwrap().next(), TimerStateId::Running);
    assert!(!timer.is_buffering());
}

#[test]
fn a_parameter_that_shares_its_name_with_the_end_of_a_path() {
    mod parts {
        #[derive(multistate::CharacterState)]
        pub(super) struct Item;
    }

    state_machine! {
        machine Bag<Item>(items: Vec<Item>) {
            states { Holding: parts::Item }
            default Holding;
            on Put(item: Item) { _ => { items.push(item) } }
        }
    }
    let mut items = Vec::new();
    Bag::new(BagStates { holding: parts::Item }, &mut items).handle(BagEvent::Put(1), &mut items);
    assert_eq!(items, [1]);
}

#[test]
fn a_default_that_names_a_parameter_which_is_not_stored() {
    #[derive(CharacterState)]
    struct Holding<T>(T);

    state_machine! {
        machine Widen<In, Out: From<In> = In> {
            states { Last: Holding<Out> }
            default Last;
            on Put(value: In) { _ => { self.last.0 = value.into() } }
        }
    }
    let mut same: Widen<u8> = Widen::new(WidenStates { last: Holding(0) });
    same.handle(WidenEvent::Put(7));
    assert_eq!(same.states().last.0, 7);
}
