//! A leaf that lacks a view's trait
//!
//! **Cause:** A view can show any leaf, so each must implement the trait, `()` too. The compiler
//! says so once for each of the view's two methods.
//!
//! **Mend:** Implement the trait for the state.

trait Animated {}

multistate::state_machine! {
    machine Player {
        states { Rest: () }
        default Rest;
        view animated: dyn Animated;
    }
}

fn main() {}
