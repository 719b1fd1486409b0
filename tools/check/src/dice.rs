//! Random multis and durations. Their dice never repeat, so a search leaves them out of a situation, and tries
//! seeds on each move that draws until every member has come up.

use multistate::__tools::Note;

/// A member with one chance in 1,000 is missed by this many seeds once in 500 million.
pub(crate) const SEEDS: u16 = 20_000;

pub(crate) fn has_drawn(notes: &[Note]) -> bool {
    notes.iter().any(|note| matches!(note, Note::Drew { .. } | Note::DrewDuration { .. }))
}

/// What the seeds have made of one move so far.
#[derive(Default)]
pub(crate) struct Draws {
    lotteries: Vec<Lottery>,
    outcomes: Vec<Vec<Note>>,
}

/// One multi or duration, reached after one series of changes. With parallel machines a move has several.
struct Lottery {
    after: Vec<Note>,
    multi: &'static str,
    members: usize,
    drawn: Vec<Note>,
}

impl Draws {
    /// Says whether the move has an outcome that no earlier seed gave it.
    pub(crate) fn add(&mut self, notes: &[Note]) -> bool {
        let mut outcome = Vec::new();
        for (index, &note) in notes.iter().enumerate() {
            match note {
                Note::Changed { .. } | Note::Into { .. } | Note::Out => outcome.push(note),
                Note::Drew { multi, .. } => {
                    self.record(&outcome, multi, note, || members_in_draw(multi, &notes[..=index]));
                }
                Note::DrewDuration { state, choices, .. } => {
                    self.record(&outcome, state, note, || choices.try_into().unwrap_or(usize::MAX));
                    outcome.push(note);
                }
                _ => {}
            }
        }
        let is_new = !self.outcomes.contains(&outcome);
        if is_new {
            self.outcomes.push(outcome);
        }
        is_new
    }

    pub(crate) fn are_exhausted(&self) -> bool {
        self.lotteries.iter().all(|lottery| lottery.drawn.len() >= lottery.members)
    }

    fn record(
        &mut self,
        after: &[Note],
        multi: &'static str,
        draw: Note,
        members: impl FnOnce() -> usize,
    ) {
        let known = self.lotteries.iter().position(|it| it.multi == multi && it.after == after);
        let index = known.unwrap_or_else(|| {
            self.lotteries.push(Lottery {
                after: after.to_vec(),
                multi,
                members: members(),
                drawn: vec![],
            });
            self.lotteries.len() - 1
        });
        let drawn = &mut self.lotteries[index].drawn;
        if !drawn.contains(&draw) {
            drawn.push(draw);
        }
    }
}

/// How many members could have come up in the multi's first draw, with which `notes` end.
fn members_in_draw(name: &str, notes: &[Note]) -> usize {
    let weight = |note: &Note| match *note {
        Note::Figure { multi, figure, .. } if multi == name => Some(figure),
        _ => None,
    };
    let since = notes.iter().rev().take_while(|note| weight(note).is_none()).count();
    let weights = notes.iter().rev().skip(since).map_while(weight);
    // Only the member that holds the current leaf is tried between the weights and the draw.
    weights.filter(|&weight| weight > 0.0).count().saturating_sub(usize::from(since > 1))
}
