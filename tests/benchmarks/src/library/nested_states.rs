//! The states of Nested, each with an entry and an exit hook.

use multistate_benchmarks::world::Trail;

macro_rules! states {
    ($($name:ident = $number:literal),*) => {$(
        #[derive(multistate::CharacterState, Default)]
        #[state(context = Trail, on_enter, on_exit)]
        pub struct $name;

        impl $name {
            fn on_enter(&mut self, trail: &mut Trail) {
                trail.enter($number);
            }

            fn on_exit(&mut self, trail: &mut Trail) {
                trail.exit($number);
            }
        }
    )*};
}

states! {
    Land = 1, Foot = 2, Moving = 3, Walk = 4, Run = 5, Resting = 6, Sit = 7,
    Water = 8, Under = 9, Diving = 10, Dive = 11
}
