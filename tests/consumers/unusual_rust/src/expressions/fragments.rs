//! A fragment of a `macro_rules!` stays one operand, one type or one statement.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Default)]
struct Holds<T>(T);

macro_rules! one {
    () => {
        1
    };
}

/// The sum must be 3, and so its double is 6 only if it stays whole.
macro_rules! each_stays_whole {
    ($($test:ident: $sum:expr,)*) => {$(
        mod $test {
            use super::*;

            #[test]
            fn in_code() {
                #[derive(CharacterState)]
                #[state(priority = $sum * 2)]
                struct Doubled(#[state(default = $sum * 2)] u32, #[state(range = $sum * 2..)] u32);

                state_machine! {
                    machine Doubler(seen: Vec<u32>) {
                        #[derive(Default)]
                        states { Doubled, #[cfg(test)] Held: Holds<u32> = Holds(2 * $sum) }
                        default Doubled;
                        on tick {
                            _ if $sum * 2 == 6 => { seen.push($sum * 2) }
                            _ => { seen.extend([self.doubled.0, self.doubled.1, self.held.0]) }
                            _ => { seen.push(if self.held.0 > 0 { [2 * $sum][0] } else { 0 }) }
                            _ after($sum * 2) if true => { seen.push(0) }
                        }
                    }
                }
                let mut seen = Vec::new();
                let mut doubler = Doubler::new(DoublerStates::default(), &mut seen);
                doubler.tick_by(5, &mut seen);
                assert_eq!((seen, doubler.priority()), (vec![6; 5], 6));
            }

            #[test]
            fn in_types() {
                #[derive(CharacterState, Default)]
                #[state(context = [u8; $sum * 2], on_enter)]
                struct Filling;

                impl Filling {
                    fn on_enter(&mut self, bytes: &mut [u8; 6]) {
                        bytes.fill(1);
                    }
                }

                state_machine! {
                    machine Bytes<const N: usize>(bytes: [u8; $sum * 2])
                    where
                        [u8; N]: Into<[u8; $sum * 2]>,
                    {
                        states { Filling, Held: Holds<[u8; $sum * 2]> }
                        default Filling;
                        on Put(more: [u8; $sum * 2]) { _ => { self.held.0 = more; bytes[0] = 2 } }
                    }
                }
                let mut bytes = [0; 6];
                let states = BytesStates { filling: Filling, held: Holds([0; 6]) };
                let mut machine = Bytes::<6>::new(states, &mut bytes);
                machine.handle(BytesEvent::Put([7; 6]), &mut bytes);
                assert_eq!((bytes, machine.states().held.0), ([2, 1, 1, 1, 1, 1], [7; 6]));
            }
        }
    )*};
}

each_stays_whole! {
    plain: 1 + 2,
    leading_const: const { 1 } + 2,
    leading_if: if cfg!(test) { 1 } else { 0 } + 2,
    leading_label: 'one: { break 'one 1 } + 2,
    leading_macro: one! {} + 2,
}

/// Here syn cannot read a fragment that starts with a label, or with a macro call in braces.
#[test]
fn the_default_of_a_constant_parameter_stays_whole() {
    macro_rules! lengths {
        ($($sum:expr),*) => {[$({
            state_machine! {
                machine Bytes<const N: usize = { $sum * 2 }> {
                    states { Held: Holds<[u8; N]> }
                    default Held;
                }
            }
            size_of::<BytesStates>()
        }),*]};
    }
    let lengths = lengths!(1 + 2, const { 1 } + 2, if cfg!(test) { 1 } else { 0 } + 2);
    assert_eq!(lengths, [6; 3]);
}

#[test]
fn what_is_not_an_expression_gets_no_parentheses() {
    macro_rules! declare {
        ($item:item, $statement:stmt, $name:ident, $pattern:pat, $ty:ty, $object:ty, $path:path) => {
            state_machine! {
                machine Reader(seen: Vec<String>) {
                    states { Only: () }
                    default Only;
                    on Read(number: $ty) {
                        _ if let $pattern = number => {
                            $item
                            $statement;
                            let shown: &$object = &(self.only, $name, double(2), <$ty>::default());
                            seen.push($path(format!("{shown:?}")));
                        }
                        _ => {}
                    }
                }
            }
        };
    }
    declare!(
        const fn double(n: u8) -> u8 { n * 2 },
        let three = 1 + 2,
        three,
        Some(1..=3) | None,
        Option<u8>,
        dyn std::fmt::Debug + Send,
        std::convert::identity::<String>
    );

    let mut seen = Vec::new();
    let mut reader = Reader::new(ReaderStates { only: () }, &mut seen);
    reader.handle(ReaderEvent::Read(Some(9)), &mut seen);
    reader.handle(ReaderEvent::Read(Some(2)), &mut seen);
    assert_eq!(seen, ["((), 3, 4, None)"]);
}

#[test]
fn a_closure_a_cast_or_a_reference_stays_whole_before_a_suffix() {
    macro_rules! declare {
        ($closure:expr, $cast:expr, $negative:expr, $range:expr) => {
            #[derive(CharacterState)]
            struct Suffixed(
                #[state(default = $closure(2))] i32,
                #[state(default = $cast.pow(2))] i32,
                #[state(default = $negative.abs())] i32,
                #[state(default = $range.sum())] i32,
            );
        };
    }
    declare!(|n| n + 7, 3_u8 as i32, -9_i32, 2..5);

    let Suffixed(a, b, c, d) = Suffixed::default();
    assert_eq!([a, b, c, d], [9; 4]);
}
