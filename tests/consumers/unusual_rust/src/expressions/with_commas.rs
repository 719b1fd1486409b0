//! A comma between `<` and `>`, or between a closure's bars, does not end an expression.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState)]
struct Holds<T>(T);

trait Curve<In, Out> {
    fn at(&self, input: In) -> Out;
}

impl Curve<u8, u8> for u8 {
    fn at(&self, input: u8) -> u8 {
        self * input
    }
}

type Parsed = Result<u8, ()>;

fn accept(n: u8) -> Parsed {
    Ok(n)
}

#[test]
fn in_the_default_of_a_field() {
    #[derive(CharacterState)]
    struct Tuned {
        #[state(default = |n| -> Result<u8, ()> { Ok(n + 1) })]
        returning: fn(u8) -> Parsed,
        #[state(default = |n: Result<u8, ()>, (a, _): (u8, u8)| n.unwrap_or(a))]
        taking: fn(Parsed, (u8, u8)) -> u8,
        #[state(default = accept as fn(u8) -> Result<u8, ()>)]
        function: fn(u8) -> Parsed,
        #[state(default = &2_u8 as &dyn Curve<u8, u8>)]
        object: &'static dyn Curve<u8, u8>,
        #[state(default = &Parsed::Ok(5) as &'static Result<u8, ()>)]
        reference: &'static Parsed,
        #[state(default = std::ptr::null::<u8>() as *const Result<u8, ()>)]
        pointer: *const Parsed,
        #[state(default = 1 < 2, range = false..)]
        less: bool,
    }
    let tuned = Tuned::default();
    assert_eq!([(tuned.returning)(4), (tuned.function)(5), *tuned.reference], [Ok(5); 3]);
    assert_eq!([(tuned.taking)(Err(()), (6, 0)), tuned.object.at(3)], [6; 2]);
    assert!(tuned.pointer.is_null() && tuned.less);
}

#[test]
fn in_the_value_of_a_state_and_in_a_condition() {
    #[derive(CharacterState)]
    struct Scaled(u8);

    impl std::ops::BitOr<fn(u8) -> Parsed> for Scaled {
        type Output = Self;

        fn bitor(self, function: fn(u8) -> Parsed) -> Self {
            Self(self.0 * function(3).unwrap())
        }
    }

    state_machine! {
        machine Tuned(address: *const Parsed) {
            #[derive(Default)]
            states {
                Cast: Scaled = Scaled(2) | accept as fn(u8) -> Result<u8, ()>,
                Closure: Scaled = Scaled(2) | |n| -> Result<u8, ()> { Ok(n + 1) },
                Literal: Holds<Parsed> = Holds::<Result<u8, ()>> { 0: Ok(1) },
            }
            default Cast;
            on tick { _ if *address == std::ptr::null::<u8>() as *const Result<u8, ()> => Closure }
        }
    }
    let address = &mut std::ptr::null();
    let mut tuned = Tuned::new(TunedStates::default(), address);
    tuned.tick(address);
    let TunedStates { cast, closure, literal } = tuned.states();
    assert_eq!((cast.0, closure.0, literal.0), (6, 8, Ok(1)));
    assert_eq!(tuned.current(), TunedStateId::Closure);
}
