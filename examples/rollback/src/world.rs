//! Everything that a rollback restores.

use serde::Serialize;

use crate::{Fighter, Input};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct World {
    pub fighters: [Fighter; 2],
}

impl Default for World {
    fn default() -> Self {
        Self { fighters: [-2.0, 2.0].map(Fighter::new) }
    }
}

impl World {
    pub fn advance(&mut self, inputs: [Input; 2]) {
        let [first, second] = &mut self.fighters;
        first.advance(inputs[0]);
        second.advance(inputs[1]);
        // Strikes land after both have moved, so that neither player has the edge in a trade.
        first.strike_at(second);
        second.strike_at(first);
    }

    /// FNV-1a of the saved form, which has all that the machines know, private fields too.
    pub fn checksum(&self) -> u64 {
        let bytes = postcard::to_stdvec(self).expect("a world has only plain data");
        bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        })
    }
}
