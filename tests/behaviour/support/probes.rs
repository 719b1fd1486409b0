//! States that report each of their hooks to the [`World`], and take their answers from it.

use multistate::{Change, CharacterState, Flow, Machine};
use serde::{Deserialize, Serialize};

use super::World;

/// Declares catch-alls, or with `guarded`, states that have a `can_enter` too.
macro_rules! probe {
    (guarded $name:ident $(, $($option:tt)*)?) => {
        probe!($name, can_enter(change) $(, $($option)*)?);

        impl $name {
            fn can_enter(&self, world: &World, change: Change<impl Machine>) -> bool {
                world.ask_about(concat!(stringify!($name), ".can_enter"), change)
            }
        }
    };
    ($name:ident $(, $($option:tt)*)?) => {
        #[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[state(context = World, can_exit(change), on_enter(change), on_exit(change), update)]
        $(#[state($($option)*)])?
        pub(crate) struct $name;

        impl $name {
            fn can_exit(&self, world: &World, change: Change<impl Machine>) -> bool {
                let name = format!("{}.can_exit({})", stringify!($name), change.next());
                world.ask_about(&name, change)
            }

            fn on_enter(&mut self, world: &mut World, change: Change<impl Machine>) {
                world.note_change(concat!(stringify!($name), ".on_enter"), change);
            }

            fn on_exit(&mut self, world: &mut World, change: Change<impl Machine>) {
                world.note_change(concat!(stringify!($name), ".on_exit"), change);
            }

            fn update(&mut self, world: &mut World) -> Flow {
                world.note(concat!(stringify!($name), ".update"));
                let finishes = world.finishing == Some(stringify!($name));
                if finishes { Flow::Finish } else { Flow::Continue }
            }
        }
    };
}

probe!(Stand);
probe!(Fall);
probe!(Hurt, priority = 9);
probe!(guarded Walk, priority = 1, movement_speed_multiplier = 0.5);
probe!(guarded Run, priority = 2, movement_speed_multiplier = 1.0);
probe!(guarded Duck);
probe!(guarded Jump);
probe!(guarded Flip);
probe!(guarded Swim, can_stay);

// These serve as parents.
probe!(Alive, priority = 50, movement_speed_multiplier = 50.0);
probe!(guarded Ground);
probe!(guarded Moving);
probe!(guarded Air);
probe!(guarded Water, can_stay);

impl Swim {
    fn can_stay(&self, world: &World) -> bool {
        world.ask("Swim.can_stay")
    }
}

impl Water {
    fn can_stay(&self, world: &World) -> bool {
        world.ask("Water.can_stay")
    }
}
