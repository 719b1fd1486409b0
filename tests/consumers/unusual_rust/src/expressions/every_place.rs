//! Each expression is put in every place that takes one, and must have the value that Rust gives it.

use multistate::{CharacterState, state_machine};

const YES: bool = true;

macro_rules! three {
    () => {
        3
    };
}

struct Pair<A, B> {
    first: A,
    second: B,
}

trait Curve<In, Out> {
    fn at(&self, input: In) -> Out;
}

impl Curve<u32, u32> for () {
    fn at(&self, input: u32) -> u32 {
        input + 1
    }
}

impl<A, B> Pair<A, B> {
    const FIELDS: u32 = 2;
}

#[derive(CharacterState)]
struct Number(u32);

impl std::ops::Add<Number> for u32 {
    type Output = Number;

    fn add(self, other: Number) -> Number {
        Number(self + other.0)
    }
}

/// The tokens must be a `u32` above 1 that binds no more loosely than `+`.
macro_rules! check_every_place {
    ($($e:tt)*) => {
        #[derive(CharacterState)]
        #[state(priority = $($e)*, movement_speed_multiplier = $($e)* + Speed)]
        struct Tuned {
            #[state(default = $($e)*, range = 0..)]
            start: u32,
            #[state(range = $($e)*..)]
            raised: u32,
            #[state(range = ..=$($e)*, default = u32::MAX)]
            lowered: u32,
        }

        state_machine! {
            machine Timer(seen: Vec<u32>) {
                #[derive(Default)]
                states {
                    Parent: Number = $($e)* + Number(0) { Tuned }
                    Leaf: Number = $($e)* + Number(0),
                }
                default Tuned;
                on Kept buffer($($e)*) { _ => wait }
                on Guess(guess: u32) {
                    _ if $($e)* == guess => { seen.push($($e)*) }
                    _ => {}
                }
                on tick { Tuned after($($e)*) => Leaf }
            }
        }

        let expected: u32 = $($e)*;
        let mut seen = Vec::new();
        let mut timer = Timer::new(TimerStates::default(), &mut seen);
        let TimerStates { tuned, parent, leaf } = timer.states();
        assert_eq!([tuned.start, tuned.raised, tuned.lowered, parent.0, leaf.0], [expected; 5]);
        assert_eq!(timer.priority(), expected as i32);
        assert_eq!(timer.movement_speed_multiplier(), expected as f32);

        for guess in 0..100 {
            timer.handle(TimerEvent::Guess(guess), &mut seen);
        }
        assert_eq!(seen, [expected]);

        timer.handle(TimerEvent::Kept, &mut seen);
        assert!(timer.tick_by(expected - 1, &mut seen).is_none() && timer.is_buffering());
        assert!(timer.tick(&mut seen).is_some() && !timer.is_buffering());

        state_machine! {
            machine Chooser(seen: Vec<u32>) {
                #[derive(Default)]
                states { Rest: (), Busy: () lasts($($e)*) cooldown($($e)*), Holding(u32): () }
                timed(time);
                best multi Urge = [Rest: 1, Busy: $($e)*];
                default Rest;
                on Take { _ => Holding($($e)*) }
                on tick { Busy every($($e)*) => { seen.push(time.elapsed()) } }
            }
        }

        seen.clear();
        let mut chooser = Chooser::new(ChooserStates::default(), &mut seen);
        chooser.try_set(ChooserTarget::Urge, &mut seen);
        let ticks = (1..100).find(|_| chooser.tick(&mut seen).is_some());
        assert_eq!((ticks, chooser.cooldowns().busy), (Some(expected), expected));
        chooser.handle(ChooserEvent::Take, &mut seen);
        assert_eq!((chooser.holding_data(), seen), (Some(&expected), vec![expected]));
    };
}

/// Added to a `u32`, makes it an `f32`. A cast would take only the last operand.
struct Speed;

impl std::ops::Add<Speed> for u32 {
    type Output = f32;

    fn add(self, _: Speed) -> f32 {
        self as f32
    }
}

macro_rules! each_keeps_its_value {
    ($($test:ident: [$($e:tt)*],)*) => {$(
        #[test]
        fn $test() {
            check_every_place!($($e)*);
        }
    )*};
}

each_keeps_its_value! {
    leading_if: [if YES { 5_u32 } else { 1 } - 2],
    leading_if_let: [if let Some(n) = Some(4_u32) && n > 1 { n } else { 1 } * 2],
    leading_match: [match YES { true => 5_u32, false => 1 } * 2],
    leading_const: [const { 2_u32 } * 3],
    leading_block: [{ let n = 7_u32; n } - 1],
    leading_loop: [loop { break 4_u32 } * 2],
    leading_label: ['found: { if YES { break 'found 6_u32 } 1 } - 1],
    leading_macro: [three! {} * 2_u32],
    method_of_a_block: [match YES { _ => 3_u32 }.pow(2)],
    field_of_a_literal: [Pair::<u32, u32> { first: 2, second: 9 }.first + Pair { first: (), second: 1 }.second],
    qualified_path: [<Pair<u8, Pair<u8, u8>>>::FIELDS],
    qualified_after_an_operator: [1 + <() as Curve<u32, u32>>::at(&(), 2)],
    turbofish: [size_of::<Pair<u8, [u8; 2]>>() as u32],
    cast_to_a_qualified_type: [4_u8 as <u32 as std::ops::Add<u32,>>::Output],
    cast_through_a_pointer: [0 as *const Pair<u8, u8> as usize as u32 + 2],
    closure_called: [(|a: u32, b: u32| -> Result<u32, ()> { Ok(a * b) })(2, 4).unwrap()],
    nested_tuple_index: [((1_u32, 5_u32), 2).0.1],
    prefix_operators: [!!*&*&&7_u32],
    raw_identifier: [{ let r#if = 3_u32; r#if } + 1],
}
