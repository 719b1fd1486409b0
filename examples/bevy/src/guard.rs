//! The machine.

use bevy::prelude::*;
use multistate_bevy::Fresh;

use crate::states::{Chase, HoldPost, Rest, Stunned};
use crate::{Ctx, Position, Stamina};

multistate::state_machine! {
    /// What a guard is doing.
    #[derive(Component, Reflect, Clone, Debug, PartialEq)]
    #[reflect(Component)]
    #[require(Position, Stamina)]
    pub machine Guard(ctx: Ctx<'_, '_>) {
        #[derive(Default)]
        states { HoldPost, Chase, Rest, Stunned }
        strict;

        auto multi Duty = [Rest, Chase, HoldPost];
        default Duty;

        #[derive(Clone, Copy, Debug)]
        enum GuardEvent;

        on Stun(ticks: u32) { _ => force Stunned { self.stunned.ticks = ticks } }
        on tick { Stunned after(self.stunned.ticks) => finish }
    }
}

/// On each guard that is in `Chase`.
#[derive(Component, Default)]
pub struct Chasing;

impl Guard {
    /// The components of a fresh guard at its post.
    pub fn posted_at(post: Vec2) -> (Fresh<Self>, Position, Stamina) {
        let mut states = GuardStates::default();
        states.hold_post.post = post;
        let stamina = Stamina(states.rest.full_stamina);
        (Fresh::new(states), Position(post), stamina)
    }
}
