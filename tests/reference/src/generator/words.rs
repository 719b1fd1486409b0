//! Which optional parts of the language one machine may use.

use super::Family;
use crate::random::Random;

/// Decided once for a machine. The macro leaves out what a machine does not use, and if each state
/// and arm chose for itself, hardly any machine would go without anything.
#[derive(Clone, Copy)]
pub(super) struct Words {
    pub(super) after: bool,
    /// The item in all its forms, and with it `lasts` and `during`.
    pub(super) timed: bool,
    pub(super) every: bool,
    pub(super) at: bool,
    pub(super) random_lasts: bool,
    pub(super) time_scale: bool,
    pub(super) parent_clocks: bool,
    pub(super) timing_in_hooks: bool,
    pub(super) cooldown: bool,
    pub(super) once: bool,
    pub(super) apart: bool,
    pub(super) best: bool,
    pub(super) random: bool,
    pub(super) sequence: bool,
    /// A leaf twice in a sequence, and sequences that begin alike.
    pub(super) repeats: bool,
    pub(super) parent_defaults: bool,
    /// `on enter` and `on exit`
    pub(super) hook_arms: bool,
    pub(super) finish_block: bool,
    pub(super) data: bool,
    pub(super) done: bool,
    pub(super) result: bool,
    pub(super) news: bool,
    /// `pass .. else`, and passing another event.
    pub(super) rich_passes: bool,
    pub(super) if_let: bool,
    pub(super) final_: bool,
    pub(super) signals: bool,
}

impl Words {
    pub(super) fn draw(family: &Family, number: usize, random: &mut Random) -> Self {
        let after = random.percent(65);
        let share = if family.is_basic { 0 } else { random.pick(&[30, 60, 85, 100]) };
        let mut has = |chance| share > 0 && random.percent(chance);
        Self {
            after,
            timed: has(share),
            every: has(share),
            at: has(share),
            random_lasts: has(share),
            time_scale: has(share / 2),
            parent_clocks: has(share),
            timing_in_hooks: has(share),
            cooldown: has(share),
            once: has(share),
            apart: has(share),
            best: has(share),
            random: has(share),
            sequence: has(share),
            repeats: has(share),
            parent_defaults: has(share),
            hook_arms: has(share * 3 / 4),
            finish_block: has(share),
            data: has(if number == 0 { share * 3 / 4 } else { share / 2 }),
            // A host finishes only when all of its machines are done.
            done: has(if number == 0 { share * 3 / 4 } else { 80 }),
            result: has(60),
            news: has(80),
            rich_passes: has(80),
            if_let: has(share),
            final_: has(share / 2),
            signals: family.has_signals && has(85),
        }
    }
}
