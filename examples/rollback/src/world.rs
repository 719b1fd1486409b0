//! Everything that a rollback restores.

use serde::Serialize;

use crate::{Fighter, Input, Ogre};

const OGRE_SEED: u64 = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct World {
    pub fighters: [Fighter; 2],
    pub ogre: Ogre,
}

impl Default for World {
    fn default() -> Self {
        Self { fighters: [-2.0, 2.0].map(Fighter::new), ogre: Ogre::new(OGRE_SEED) }
    }
}

impl World {
    pub fn advance(&mut self, inputs: [Input; 2]) {
        let [first, second] = &mut self.fighters;
        first.advance(inputs[0]);
        second.advance(inputs[1]);
        self.ogre.advance();
        // Strikes land after all have moved, so that neither player has the edge in a trade.
        second.suffer(first.body.blow_on(&second.body));
        first.suffer(second.body.blow_on(&first.body));
        self.ogre.trade_blows(&mut self.fighters);
    }

    /// FNV-1a of the saved form, which has all that the machines know, private fields too.
    pub fn checksum(&self) -> u64 {
        let bytes = postcard::to_stdvec(self).expect("a world has only plain data");
        bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        })
    }
}
