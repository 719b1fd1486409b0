use super::body::advance;
use super::math::{at_least, finite, is_before, make_finite};
use super::{Character, Clip};
use crate::{CharacterState, Flow};

/// A combo of three swings, standing still. A catch-all.
///
/// Its priority is 1, and it yields only to a higher one, such as that of
/// [`Flinch`](super::Flinch) or [`Die`](super::Die).
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, can_exit(higher_priority), on_enter, update, on_validate)]
#[state(priority = 1)]
pub struct Attack {
    /// Of each swing. Not negative; 10, 10 and 20 by default.
    #[state(default = [10.0, 10.0, 20.0])]
    #[cfg_attr(feature = "serde", state(setting))]
    pub damage: [f32; 3],
    /// Of each swing. Not negative; 5, 5 and 15 by default.
    #[state(default = [5.0, 5.0, 15.0])]
    #[cfg_attr(feature = "serde", state(setting))]
    pub force: [f32; 3],
    /// The length of a swing, in seconds. Not negative; 0.3 by default.
    #[state(default = 0.3, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub swing_time: f32,
    /// When a swing calls [`Character::strike`], in seconds. From 0 to `swing_time`; 0.1 by
    /// default.
    #[state(default = 0.1, range = 0.0..=self.swing_time)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub strike_time: f32,
    swing: u8,
    elapsed: f32,
    has_struck: bool,
    is_queued: bool,
}

impl Attack {
    /// Asks for the next swing to follow this one. Call it for a press during the attack.
    pub fn queue(&mut self) {
        self.is_queued = true;
    }

    /// Whether the last swing has ended, so that a press should start a new combo.
    pub fn is_over(&self) -> bool {
        self.has_struck && !is_before(self.elapsed, self.swing_time)
    }

    /// The swing that it is in, or ended in, counted from 0.
    pub fn swing(&self) -> u8 {
        self.swing
    }

    /// The seconds since that swing began.
    pub fn elapsed(&self) -> f32 {
        self.elapsed
    }

    /// Whether that swing has called [`Character::strike`].
    pub fn has_struck(&self) -> bool {
        self.has_struck
    }

    /// Whether another swing has been asked for.
    pub fn is_queued(&self) -> bool {
        self.is_queued
    }

    fn begin(&mut self, swing: u8, character: &mut impl Character) {
        (self.swing, self.elapsed, self.has_struck, self.is_queued) = (swing, 0.0, false, false);
        character.play(Clip::Attack(swing));
    }

    /// Begins the first swing.
    pub fn on_enter(&mut self, character: &mut impl Character) {
        self.begin(0, character);
    }

    /// Strikes when it is time, and then begins a queued swing or finishes.
    pub fn update(&mut self, character: &mut impl Character) -> Flow {
        let mut swings = self.damage.into_iter().zip(self.force).skip(self.swing.into());
        let Some((damage, force)) = swings.next() else { return Flow::Finish };
        advance(&mut self.elapsed, character);
        if !self.has_struck && !is_before(self.elapsed, self.strike_time) {
            self.has_struck = true;
            character.strike(finite(damage), finite(force));
        }
        if is_before(self.elapsed, self.swing_time) {
            return Flow::Continue;
        }
        if self.is_queued && swings.next().is_some() {
            self.begin(self.swing + 1, character);
            return Flow::Continue;
        }
        Flow::Finish
    }

    /// Makes each setting finite, and not negative.
    pub fn on_validate(&mut self) {
        for value in self.damage.iter_mut().chain(&mut self.force) {
            *value = at_least(finite(*value), 0.0);
        }
        make_finite([&mut self.swing_time, &mut self.strike_time]);
    }
}
