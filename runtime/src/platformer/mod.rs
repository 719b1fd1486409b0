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
//! Each state works beside your own. Those with a `track` must see what happens while they are not
//! current, so call it each tick, and on a respawn call each `reset` and [`Land::forget_fall`]:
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
//! A ladder or a spring of your own gives the jumps back with [`restore_jumps`]. The hooks are
//! public, so a state can be built from another:
//!
//! ```
//! use multistate::platformer::{Character, Leap};
//! use multistate::{CharacterState, Flow};
//!
//! #[derive(CharacterState)]
//! #[state(context = impl Character, can_enter, on_enter, update)]
//! struct SuperJump(Leap);
//!
//! impl SuperJump {
//!     fn can_enter(&self, hero: &impl Character) -> bool {
//!         hero.is_grounded() && hero.movement().y < -0.5
//!     }
//!     fn on_enter(&mut self, hero: &mut impl Character) { self.0.on_enter(hero) }
//!     fn update(&mut self, hero: &mut impl Character) -> Flow { self.0.update(hero) }
//! }
//! ```
//!
//! With the feature `serde`, every public field is a `setting`, and [`Player`] has `settings;`.
//!
//! The figures for jumping, sliding and attacking are those of the Player in Animancer's Platformer
//! Game Kit.

mod air_jump;
mod attack;
mod body;
mod character;
mod ground;
mod hold_jump;
mod hurt;
mod land;
mod leap;
mod locomotion;
mod math;
mod movement;
mod player;
mod wall;
mod wall_jump;
mod wall_slide;

pub use air_jump::{AirJump, restore_jumps};
pub use attack::Attack;
pub use character::{Character, Clip, Vec2};
pub use hold_jump::HoldJump;
pub use hurt::{Die, Flinch};
pub use land::Land;
pub use leap::Leap;
pub use locomotion::{Idle, Locomotion, MobileIdle};
pub use movement::Movement;
pub use player::{Player, PlayerEvent, PlayerStateId, PlayerStates, PlayerTarget};
pub use wall_jump::WallJump;
pub use wall_slide::WallSlide;
