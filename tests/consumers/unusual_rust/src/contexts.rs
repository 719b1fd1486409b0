//! Every shape of context, in a state and in a machine.

use std::cell::Cell;

use multistate::{CharacterState, state_machine};

/// Declares a machine that hands its context to every kind of user code, and runs it on `$value`.
///
/// `$counter` finds a `Counter` in the context. The type stays as tokens, so that the macros see it
/// as if it had been written in place.
macro_rules! check {
    ([$($ty:tt)*], $value:expr, |$context:ident| $counter:expr) => {{
        #[derive(CharacterState, Default)]
        #[state(context = $($ty)*, can_enter, update)]
        struct Busy;

        #[allow(unused_parens, reason = "only some of the types need them")]
        impl Busy {
            fn can_enter(&self, $context: &($($ty)*)) -> bool {
                $counter.count() > 0
            }

            fn update(&mut self, $context: &mut ($($ty)*)) {
                $counter.bump();
            }
        }

        state_machine! {
            machine Worker($context: $($ty)*) {
                #[derive(Default)]
                states { Busy, Idle: (), Done: () }
                auto multi Any = [Busy, Idle];
                default Any;
                on Wake buffer($counter.count()) { _ => { $counter.bump() } }
                on tick { Busy if $counter.count() == 2 => Done { $counter.bump() } }
                observe(_) { assert!($counter.count() <= 3) }
            }
        }

        let mut worker = Worker::new(WorkerStates::default(), $value);
        worker.handle(WorkerEvent::Wake, $value);
        assert_eq!(worker.tick($value).unwrap().next(), WorkerStateId::Busy);
        assert_eq!(worker.tick($value).unwrap().next(), WorkerStateId::Done);
        assert_eq!(worker.can_set(WorkerTarget::Any, $value), Ok(WorkerStateId::Busy));
    }};
}

trait Counter {
    fn count(&self) -> u32;
    fn bump(&self);
}

impl Counter for Cell<u32> {
    fn count(&self) -> u32 {
        self.get()
    }

    fn bump(&self) {
        self.set(self.get() + 1);
    }
}

/// Not `'static`, and invariant, like the queries of an ECS.
struct Borrowed<'a>(Cell<&'a Cell<u32>>);

impl<'a> Borrowed<'a> {
    fn new(counter: &'a Cell<u32>) -> Self {
        Self(Cell::new(counter))
    }
}

impl Counter for Borrowed<'_> {
    fn count(&self) -> u32 {
        self.0.get().count()
    }

    fn bump(&self) {
        self.0.get().bump();
    }
}

#[test]
fn several_invariant_lifetimes() {
    struct Frame<'a, 'b, 'c>(Borrowed<'a>, Borrowed<'b>, Borrowed<'c>);

    let n = Cell::new(0);
    check!(
        [Frame<'_, '_, '_>],
        &mut Frame(Borrowed::new(&n), Borrowed::new(&n), Borrowed::new(&n)),
        |frame| [&frame.0 as &dyn Counter, &frame.1, &frame.2][2]
    );
}

#[test]
fn lifetimes_with_bounds_between_them() {
    struct Frame<'a, 'b: 'a, 'c: 'b>(&'a mut &'b mut Borrowed<'c>);

    let n = Cell::new(0);
    check!([Frame<'_, '_, '_>], &mut Frame(&mut &mut Borrowed::new(&n)), |frame| frame.0);
}

#[test]
fn impl_trait() {
    let n = Cell::new(0);
    check!([impl Counter], &mut Borrowed::new(&n), |counter| counter);
    n.set(0);
    check!([impl Counter + ?Sized], &mut Borrowed::new(&n) as &mut dyn Counter, |counter| counter);
}

#[test]
fn nested_impl_trait() {
    let n = Cell::new(0);
    check!([Option<impl Counter>], &mut Some(Borrowed::new(&n)), |it| it.as_ref().unwrap());
    n.set(0);
    check!([impl std::ops::Deref<Target = impl Counter>], &mut &n, |pointer| pointer);
    n.set(0);
    check!([(impl Counter, impl Copy)], &mut (Borrowed::new(&n), 'x'), |pair| pair.0);
}

#[test]
fn closures() {
    let n = Cell::new(0);
    check!([(&Cell<u32>, impl Fn(&str) -> &str)], &mut (&n, str::trim), |pair| pair.0);
    n.set(0);
    check!([(&Cell<u32>, &dyn Fn(&str) -> &str)], &mut (&n, &str::trim), |pair| pair.0);
}

#[test]
fn trait_objects_that_borrow() {
    let n = Cell::new(0);
    check!([dyn Counter], &mut Borrowed::new(&n), |counter| counter);
    n.set(0);
    check!([dyn Counter + Unpin + '_], &mut Borrowed::new(&n), |counter| counter);
    n.set(0);
    check!([(&mut dyn Counter,)], &mut (&mut Borrowed::new(&n),), |only| only.0);
}

#[test]
fn a_trait_object_that_arrives_as_a_type_fragment() {
    macro_rules! forward {
        ($ty:ty, $value:expr) => {
            check!([$ty], $value, |counter| counter)
        };
    }
    let n = Cell::new(0);
    forward!(dyn Counter, &mut Borrowed::new(&n));
    n.set(0);
    forward!(impl Counter, &mut Borrowed::new(&n));
}

#[test]
fn slices_arrays_and_tuples_of_references() {
    let n = Cell::new(0);
    check!([[Borrowed<'_>]], &mut [Borrowed::new(&n)][..], |all| all[0]);
    n.set(0);
    check!([[&Cell<u32>; 2]], &mut [&n, &n], |both| both[1]);
    n.set(0);
    check!([(&mut Borrowed<'_>, &str)], &mut (&mut Borrowed::new(&n), ""), |pair| pair.0);
}

#[test]
fn a_state_that_asks_for_a_trait_fits_any_context_that_has_it() {
    #[derive(CharacterState)]
    #[state(context = impl Counter + ?Sized, on_enter)]
    struct Bump;

    impl Bump {
        fn on_enter(&mut self, counter: &mut (impl Counter + ?Sized)) {
            counter.bump();
        }
    }

    state_machine! { machine Concrete(_: Cell<u32>) { states { Bump } default Bump; } }
    state_machine! { machine Erased(_unused: dyn Counter) { states { Bump } default Bump; } }
    state_machine! { machine Generic<C: Counter>(_: C) { states { Bump } default Bump; } }

    let mut n = Cell::new(0);
    Concrete::new(ConcreteStates { bump: Bump }, &mut n);
    Erased::new(ErasedStates { bump: Bump }, &mut n);
    Generic::new(GenericStates { bump: Bump }, &mut n);
    assert_eq!(n.get(), 3);
}

#[test]
fn with_no_context_no_method_takes_one() {
    state_machine! {
        machine Lamp {
            states { Dark: (), Lit: () }
            default Dark;
            on Press { _ => Lit }
        }
    }
    let mut lamp = Lamp::new(LampStates { dark: (), lit: () });
    assert_eq!(lamp.can_set_any([LampTarget::Lit]), Some(LampStateId::Lit));
    assert!(lamp.handle(LampEvent::Press).is_changed());
    assert_eq!(lamp.tick_by(2), None);
}
