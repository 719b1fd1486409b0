//! An attack that can fail, and says why. Its host decides what comes next.

use multistate::state_machine;

use super::melee::Duel;

const REACH: u32 = 2;

state_machine! {
    /// Reaches for the target and squeezes it. It ends with the damage, or with why it failed.
    #[derive(Clone, Debug)]
    pub machine Grab(duel: Duel) -> Result<u32, Miss> {
        #[derive(Default)]
        states { Reach: () lasts(6), Squeeze: () lasts(10) }
        timed by updates;
        strict;
        default Reach;

        on Parried { Reach => done(Err(Miss::Parried)), Squeeze => {} }
        on finish {
            Reach if duel.distance > REACH => done(Err(Miss::TooFar)),
            Reach => Squeeze,
            Squeeze => done(Ok(12)),
        }
    }
}

/// Why a grab failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    /// The target was out of reach.
    TooFar,
    /// The target struck the hand away.
    Parried,
}
