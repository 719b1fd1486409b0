//! An unexported machine of which hardly anything is called. The rest must not count as dead code.

use multistate::{CharacterState, state_machine};

#[derive(CharacterState, Default)]
struct Green;

state_machine! {
    pub machine Light(_: u8) {
        #[derive(Default)]
        states { Stop: () { Red: (), Amber: () }, Green }
        multi Go = [Green];
        default Red;
        timed;

        on Request(lane: u8) buffer(4) { Stop => Go, Green => resume Stop }
        view any: dyn core::any::Any;
    }
}

/// The name of the light that shows first.
#[must_use]
pub fn first_light() -> &'static str {
    Light::new(LightStates::default(), &mut 0).current().name()
}
