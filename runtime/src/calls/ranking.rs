//! The order in which a best multi or a random multi tries its members.

use super::hint::cold_path;

use crate::listener::Listener;
use crate::note::Note;
use crate::storage::dice;
use crate::storage::layout::Layout;
use crate::storage::multi::multi_at;
use crate::{Id, Target};

/// One multi's scores or weights, in the written order. A member that is out, or has been tried, has 0.
pub struct Ranking<const N: usize> {
    figures: [f32; N],
    /// The member that holds the current leaf, if it is in whatever its figure.
    holder: Option<usize>,
}

/// Infinity counts as the largest number. NaN stays NaN.
#[inline(always)]
const fn capped(figure: f32) -> f32 {
    if figure > f32::MAX { f32::MAX } else { figure }
}

fn member_name<T: Target<StateId: Layout>>(multi: T, member: usize) -> &'static str {
    multi_at::<T::StateId>(multi.index()).map_or("", |multi| multi.entries[member].name())
}

impl<const N: usize> Ranking<N> {
    #[inline(always)]
    pub fn new<L: Listener>(
        multi: impl Target<StateId: Layout>,
        mut figures: [f32; N],
        listener: L,
    ) -> Self {
        let mut index = 0;
        while index < N {
            let figure = capped(figures[index]);
            if L::LISTENS {
                let member = member_name(multi, index);
                listener.hear(Note::Figure {
                    multi: multi.name(),
                    member,
                    figure: figure.clamp(f32::MIN, f32::MAX),
                });
            }
            figures[index] = if figure > 0.0 { figure } else { 0.0 };
            index += 1;
        }
        Self { figures, holder: None }
    }

    #[inline(always)]
    pub const fn is_in(&self, member: usize) -> bool {
        self.figures[member] > 0.0
    }

    /// A negative margin can sink the member to 0 and below, where it is still in.
    #[inline(always)]
    pub const fn add_margin(&mut self, member: usize, margin: f32) {
        if !margin.is_nan() {
            self.figures[member] = capped(self.figures[member] + margin);
        }
        if !self.is_in(member) {
            cold_path();
            self.holder = Some(member);
        }
    }

    /// Has the member tried before any is drawn.
    #[inline(always)]
    pub const fn put_first(&mut self, member: usize) {
        self.holder = Some(member);
    }

    /// The first member with the highest score.
    #[inline(always)]
    pub const fn best(&mut self) -> Option<usize> {
        let (mut best, mut highest, mut member) = (0, 0.0, 0);
        while member < N {
            if self.figures[member] > highest {
                (best, highest) = (member, self.figures[member]);
            }
            member += 1;
        }
        if highest > 0.0 {
            return Some(best);
        }
        cold_path();
        self.holder.take()
    }

    /// A member, drawn in proportion to the weights.
    #[inline(always)]
    pub fn draw<L: Listener>(
        &mut self,
        multi: impl Target<StateId: Layout>,
        dice: &mut u64,
        listener: L,
    ) -> Option<usize> {
        if self.holder.is_some() {
            return self.holder.take();
        }
        let (mut total, mut member) = (0.0, 0);
        while member < N {
            total += self.figures[member] as f64;
            member += 1;
        }
        if total == 0.0 {
            return None;
        }
        let point = dice::fraction(dice) * total;
        // The first whose running sum is above the point or, if rounding leaves none, the last.
        let (mut sum, mut drawn, mut member) = (0.0, 0, 0);
        while member < N {
            if self.figures[member] > 0.0 && sum <= point {
                drawn = member;
            }
            sum += self.figures[member] as f64;
            member += 1;
        }
        if L::LISTENS {
            let choices = self.figures.iter().filter(|&&figure| figure > 0.0).count() as u64;
            listener.hear(Note::Drew {
                multi: multi.name(),
                member: member_name(multi, drawn),
                choices,
            });
        }
        Some(drawn)
    }

    #[inline(always)]
    pub const fn take_out(&mut self, member: usize) {
        self.figures[member] = 0.0;
    }
}
