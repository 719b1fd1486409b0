//! Random multis and durations. Their dice never repeat, so a search leaves them out of a situation,
//! and tries seeds on each move that draws until every member has come up.

use multistate::__tools::Note;

/// A member with one chance in 1,000 is missed by this many seeds once in 500 million.
pub(crate) const SEEDS: u16 = 20_000;

type Told = (usize, Note);

pub(crate) fn has_drawn(notes: &[Told]) -> bool {
    notes.iter().any(|(_, note)| matches!(note, Note::Drew { .. } | Note::DrewDuration { .. }))
}

/// What the seeds have made of one move so far.
#[derive(Default)]
pub(crate) struct Draws {
    lotteries: Vec<Lottery>,
    outcomes: Vec<Vec<Told>>,
}

/// One multi or duration, reached after one series of choices. The order in which unwilling members
/// come up changes nothing, so it is enough that each has come up at some point.
struct Lottery {
    after: Vec<Told>,
    name: &'static str,
    choices: u64,
    drawn: Vec<(&'static str, u32)>,
}

impl Draws {
    /// Says whether the move has an outcome that no earlier seed gave it.
    pub(crate) fn add(&mut self, notes: &[Told]) -> bool {
        let (mut outcome, mut latest_draw) = (Vec::new(), None);
        for &told @ (machine, note) in notes {
            match note {
                Note::Drew { multi, member, choices } => {
                    self.record(&outcome, multi, choices, (member, 0));
                    latest_draw = Some((machine, Note::Drew { multi, member, choices: 0 }));
                }
                Note::DrewDuration { state, time, choices } => {
                    self.record(&outcome, state, choices, (state, time));
                    outcome.push(told);
                }
                // Two members may begin with the same leaf, so the winner is part of the outcome.
                Note::Changed { .. }
                    if latest_draw.is_some_and(|(drawer, _)| drawer == machine) =>
                {
                    outcome.extend(latest_draw.take().into_iter().chain([told]));
                }
                Note::Refused { .. } | Note::Stayed => {
                    latest_draw = None;
                    outcome.push(told);
                }
                Note::Changed { .. } | Note::Aimed { .. } => outcome.push(told),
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
        self.lotteries.iter().all(|lottery| lottery.drawn.len() as u64 >= lottery.choices)
    }

    fn record(
        &mut self,
        after: &[Told],
        name: &'static str,
        choices: u64,
        draw: (&'static str, u32),
    ) {
        let known = self.lotteries.iter().position(|it| it.name == name && it.after == after);
        let index = known.unwrap_or_else(|| {
            self.lotteries.push(Lottery {
                after: after.to_vec(),
                name,
                choices,
                drawn: Vec::new(),
            });
            self.lotteries.len() - 1
        });
        let drawn = &mut self.lotteries[index].drawn;
        if !drawn.contains(&draw) {
            drawn.push(draw);
        }
    }
}
