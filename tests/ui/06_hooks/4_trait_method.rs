//! A trait's method with a hook's name, that is not listed
//!
//! **Cause:** A trait in scope gives the state a method that may be meant as a hook. The compiler
//! calls the name ambiguous, or, if the type has such a method too, says that it is not listed.
//!
//! **Mend:** List the hook, or say `(skip)`.

use multistate::CharacterState;

trait Animated {
    fn update(&mut self) {}
}

#[derive(CharacterState)]
struct Roll;

impl Animated for Roll {}

#[derive(CharacterState)]
struct Slide;

impl Animated for Slide {}

impl Slide {
    fn update(&mut self) {}
}

fn main() {}
