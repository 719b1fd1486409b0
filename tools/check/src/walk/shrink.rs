//! Makes a failing walk short enough to read.

use crate::moves::Choice;

/// Leaves out ever shorter runs of moves, for as long as what is left still fails.
pub(crate) fn shrink(
    mut moves: Vec<Choice>,
    mut fails: impl FnMut(&[Choice]) -> bool,
) -> Vec<Choice> {
    loop {
        let before = moves.len();
        // Runs of two and three undo pairs, such as a jump and its landing.
        let halves = std::iter::successors(Some(before / 2), |run| Some(run / 2));
        for run in halves.take_while(|&run| run > 3).chain([3, 2, 1]) {
            let mut start = 0;
            while start + run <= moves.len() {
                let rest = [&moves[..start], &moves[start + run..]].concat();
                if fails(&rest) {
                    moves = rest;
                } else {
                    start += if run > 3 { run } else { 1 };
                }
            }
        }
        if moves.len() == before {
            return moves;
        }
    }
}
