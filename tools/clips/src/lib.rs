//! Animation for [`multistate`] machines, straight from Aseprite, for any engine.
//!
//! A [`Sheet`] has a [`Clip`] for each tag. A state goes by its clip's length, markers and windows, and
//! the frame to show follows from the machine's clock. So a rollback or a loaded save shows the right one.
//!
//! ```
//! use multistate_clips::{Animated, Plays, Sheet, Stage};
//!
//! struct Body { art: Sheet, sounds: Vec<&'static str> }
//!
//! multistate::state_machine! {
//!     machine Knight(body: Body) {
//!         #[derive(Default)]
//!         states {
//!             Stand: (),
//!             Slash: Plays = Plays::new("slash") lasts(body.art.clip(&self.slash.clip).length()),
//!         }
//!         timed by updates;
//!         default Stand;
//!
//!         on Attack { _ => Slash }
//!         on tick {
//!             Slash at(body.art.clip(&self.slash.clip).marker("whoosh")) => { body.sounds.push("whoosh") }
//!         }
//!     }
//! }
//!
//! impl Animated for Knight {
//!     fn animate(&self, leaf: KnightStateId, stage: &mut Stage<'_>) {
//!         match leaf {
//!             KnightStateId::Stand => stage.play("stand"),
//!             KnightStateId::Slash => stage.play(&self.states().slash.clip).needs("blade"),
//!         };
//!     }
//! }
//!
//! # let file = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/knight.json"));
//! let mut body = Body { art: Sheet::from_json(file, 60)?, sounds: Vec::new() };
//! let mut knight = Knight::new(KnightStates::default(), &mut body);
//! body.art.check(&knight)?;
//!
//! knight.handle(KnightEvent::Attack, &mut body);
//! knight.tick_by(7, &mut body);
//! let picture = body.art.picture(&knight);
//! assert_eq!((picture.frame(), picture.area("blade").unwrap().width), (3, 14));
//! assert_eq!(body.sounds, ["whoosh"]);
//! # Ok::<(), multistate_clips::Error>(())
//! ```
//!
//! In that file `stand` is frames 0 and 1, of 500 ms each. `slash` is frames 2 to 4, of 100, 50 and 150 ms,
//! and frame 3 has the window `active`, the marker `whoosh` and the box `blade`. The examples on the other
//! pages start from it, as `art`, and from the `knight`.
//!
//! | Feature, on by default | Adds |
//! |---|---|
//! | `aseprite` | `Sheet::from_aseprite`, and `Pixels` |
//! | `json` | `Sheet::from_json` |

mod animated;
#[cfg(feature = "aseprite")]
mod aseprite;
mod checking;
#[cfg(feature = "aseprite")]
mod chunks;
mod clip;
mod error;
mod frame;
#[cfg(feature = "json")]
mod json;
mod picture;
#[cfg(feature = "aseprite")]
mod pixels;
mod plays;
#[cfg(any(feature = "aseprite", feature = "json"))]
mod reading;
mod sheet;

pub use animated::{Animated, Cue, Part, Stage, playing};
pub use checking::check_names;
pub use clip::Clip;
pub use error::Error;
pub use frame::{Area, Cell};
pub use picture::Picture;
#[cfg(feature = "aseprite")]
pub use pixels::Pixels;
pub use plays::Plays;
pub use sheet::Sheet;
