//! The macros find where a type ends without parsing it, so every form of type is tried here.

use std::any::type_name;
use std::fmt::Debug;

use multistate::{CharacterState, state_machine};

macro_rules! byte {
    () => {
        u8
    };
}

struct Signed<const N: i8>;

/// Uses each type as a field, a bound's subject, a state's argument, a payload and a context.
macro_rules! each_is_read_whole {
    ($($test:ident: [$($ty:tt)*],)*) => {$(
        #[test]
        #[allow(dead_code, unused_parens, clippy::type_complexity, clippy::borrowed_box)]
        fn $test() {
            #[derive(CharacterState)]
            struct Named where $($ty)*: Sized { pub first: $($ty)*, #[state(range = 1..)] last: u8 }

            #[derive(CharacterState)]
            struct Tuple<T = $($ty)*>(pub Option<T>, #[state(range = 2..)] pub(crate) u8) where T: Sized;

            state_machine! {
                machine Holder(_: Option<$($ty)*>) {
                    states { Only: Tuple<$($ty)*> }
                    default Only;
                    on Put(first: $($ty)*, last: u8) { _ => {} }
                }
            }
            let holder = Holder::new(HolderStates { only: Tuple(None, 0) }, &mut None);
            assert_eq!(holder.states().only.1, 2, "{}", type_name::<$($ty)*>());
        }
    )*};
}

each_is_read_whole! {
    reference: [&'static mut &'static [u8]],
    pointer: [*const *mut u8],
    tuple: [(u8, (), (u8,))],
    array: [[u8; if cfg!(test) { [1, 2].len() } else { const { 1 & 3 } }]],
    function: [unsafe extern "C" fn(&u8, u8) -> &u8],
    binder: [for<'a> fn(&'a u8) -> Option<&'a u8>],
    object: [Box<dyn for<'a> Fn(&'a u8, &u8) -> Result<&'a u8, ()> + Send + 'static>],
    parenthesized: [&'static (dyn Debug + Send)],
    binding: [Box<dyn Iterator<Item = Vec<Vec<u8>>>>],
    qualified: [<Vec<u8> as ::std::iter::IntoIterator>::Item],
    turbofish: [::std::vec::Vec::<u8>],
    constants: [(Signed<-1>, Signed<{ 1 + 1 }>)],
    macro_call: [byte![]],
    macro_with_braces: [Option<byte! {}>],
}

#[test]
fn bounds_and_lifetimes_may_come_as_fragments() {
    macro_rules! declare {
        ($visibility:vis, $life:lifetime, $bound:path) => {
            #[derive(CharacterState)]
            #[state(context = &$life str, priority = self.0.len())]
            $visibility struct Borrows<$life, T: $bound + ?Sized +, const N: usize = { 1 + 1 }>(
                $visibility &$life str,
                Option<&$life T>,
            );
        };
    }
    declare!(, 'a, Debug);
    let state: Borrows<str> = Borrows("four", None);
    assert_eq!((state.priority(), state.1), (4, None));
}
