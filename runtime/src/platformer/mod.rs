//! States for a 2D character that work on any physics, and a ready-made [`Player`].
//!
//! Implement [`Character`] for your body. Then, in each fixed step: send the presses, tick,
//! [steer](Movement::steer), and step your physics. The y axis points up, and the units are metres
//! and seconds. The maths is `libm`'s and not the platform's, so that peers agree.
//!
//! ```
//! use multistate::platformer::*;
//!
//! struct Body { stick: f32, height: f32, velocity: Vec2 }
//!
//! impl Character for Body {
//!     fn movement(&self) -> Vec2 { [self.stick, 0.0].into() }
//!     fn wants_run(&self) -> bool { false }
//!     fn holds_jump(&self) -> bool { false }
//!     fn is_grounded(&self) -> bool { self.height <= 0.0 }
//!     fn velocity(&self) -> Vec2 { self.velocity }
//!     fn set_velocity(&mut self, velocity: Vec2) { self.velocity = velocity }
//!     fn contact_normals(&self) -> impl Iterator<Item = Vec2> { std::iter::empty() }
//!     fn gravity(&self) -> f32 { 24.5 }
//!     fn delta_time(&self) -> f32 { 0.02 }
//! }
//!
//! let mut body = Body { stick: 1.0, height: 0.0, velocity: [0.0, 0.0].into() };
//! let mut states = PlayerStates::default();
//! states.hold_jump.leap.height = 4.0;
//! let mut player = Player::new(states, &mut body);
//!
//! player.handle(PlayerEvent::JumpPressed, &mut body);
//! player.tick(&mut body);
//! Movement::default().steer(&mut body, player.movement_speed_multiplier());
//!
//! assert_eq!(player.current(), PlayerStateId::HoldJump);
//! assert_eq!(body.velocity.y, 14.0);
//! ```
//!
//! # In a machine of your own
//!
//! Each state works beside your own. Three of them must see what happens while they are not
//! current, so call their `track` each tick:
//!
//! ```
//! use multistate::platformer::{AirJump, Character, HoldJump, Land, Locomotion};
//!
//! multistate::state_machine! {
//!     machine Frog(frog: impl Character) {
//!         states { Locomotion, AirJump, HoldJump, Land }
//!         multi Jump = [AirJump, HoldJump];
//!         default Locomotion;
//!
//!         on Leap { _ => Jump { self.land.forget_fall() } }
//!         on tick {
//!             _ => {
//!                 self.hold_jump.track(frog);
//!                 self.air_jump.track(frog, self.hold_jump.has_coyote_time());
//!                 self.land.track(frog);
//!             }
//!             _ => Land,
//!         }
//!     }
//! }
//! ```
//!
//! The figures for jumping, sliding and attacking are those of the Player in Animancer's Platformer
//! Game Kit.

mod attack;
mod character;
mod hurt;
mod jumps;
mod land;
mod leap;
mod locomotion;
mod math;
mod movement;
mod player;
mod walls;

pub use attack::Attack;
pub use character::{Character, Clip, Vec2};
pub use hurt::{Die, Flinch};
pub use jumps::{AirJump, HoldJump};
pub use land::Land;
pub use leap::Leap;
pub use locomotion::{Idle, Locomotion, MobileIdle};
pub use movement::Movement;
pub use player::{Player, PlayerEvent, PlayerStateId, PlayerStates, PlayerTarget};
pub use walls::{WallJump, WallSlide};
