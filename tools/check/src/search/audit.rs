//! Plays real games, and sees whether each move leads where the map says.
//!
//! A search goes on from only one of the situations that look alike. A game carries along whatever
//! their `Debug` text or key has left out, and so comes upon any difference that it makes.

use fastrand::Rng;
use multistate::Drive;

use super::pass::Pass;
use super::{Method, Searcher};
use crate::gap::Gap;
use crate::model::{Fault, Heard};
use crate::moves::Choice;
use crate::shape::Bytes;
use crate::{route, walk};

const FEWEST_MOVES: usize = 4_000;
const MOVES_IN_A_GAME: usize = 200;

impl<M: Drive<C>, C> Searcher<'_, '_, M, C> {
    /// `openings` are real moves that lead somewhere of interest. Games begin with each in turn.
    pub(super) fn audit(
        &self,
        pass: &Pass<'_, M, C>,
        method: Method,
        openings: &[route::Route],
    ) -> Option<Gap> {
        let mut rng = Rng::with_seed(0);
        let mut moves_left = FEWEST_MOVES.max(pass.map.len());
        for opening in openings.iter().cycle() {
            let has_dice = self.model.dials.have_dice();
            let (mut moves, onward) =
                (opening.moves(), walk::moves(self.model.inputs.len(), rng.fork()));
            moves.extend(
                onward
                    .take(MOVES_IN_A_GAME)
                    .map(|choice| Choice { seed: has_dice.then(|| rng.u16(..)), ..choice }),
            );
            if let Some(length) = self.first_surprise(pass, method, &moves) {
                moves.truncate(length);
                // Shrinking costs the square of the length.
                if length <= 2 * MOVES_IN_A_GAME {
                    moves = walk::shrink(moves, |moves| {
                        self.first_surprise(pass, method, moves).is_some()
                    });
                }
                return Some(Gap::LookAlikes(self.model.tell(&moves).0.script()));
            }
            moves_left = moves_left.checked_sub(moves.len())?;
        }
        None
    }

    /// After how many of the moves the game has first done what the search did not foresee.
    fn first_surprise(
        &self,
        pass: &Pass<'_, M, C>,
        method: Method,
        moves: &[Choice],
    ) -> Option<usize> {
        let (model, map, lens) = (self.model, &pass.map, self.lens(method));
        let (mut situation, mut heard) = (model.source.start(), Heard::default());
        let (mut readings, mut bytes, mut classes) = (Vec::new(), Bytes::default(), Vec::new());
        let mut locate = |situation: &mut _| {
            let shape = model.shape(situation, &mut readings, &mut bytes);
            map.find(&lens.fingerprint(shape, &readings, &mut classes))
        };
        let mut node = 0;
        if locate(&mut situation) != Some(node) {
            return (map.len() > 0).then_some(0);
        }
        for (made, &choice) in (1..).zip(moves) {
            if !map.is_explored(node) {
                break;
            }
            match model.make(choice, &mut situation, &mut heard) {
                Some(Fault::Panic(_)) => return Some(made),
                Some(Fault::Rule(_)) if pass.broken.is_none() => return Some(made),
                _ => {}
            }
            let mut foreseen = map
                .edges(node)
                .iter()
                .filter(|&&edge| map.label(edge).input == choice.input)
                .peekable();
            node = match locate(&mut situation) {
                Some(next) if next == node && foreseen.peek().is_none() => next,
                Some(next) if foreseen.any(|edge| edge.to == next) => next,
                _ => return Some(made),
            };
            let stance = model.stances(&situation, &mut heard.peeks)[0];
            if map.visited().contains(&node) && stance != map.stance(node, 0) {
                return Some(made);
            }
        }
        None
    }
}
