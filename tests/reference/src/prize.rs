//! The result of every machine that has one.

use serde::{Deserialize, Serialize};

use crate::log;
use crate::record::Call;

/// An enum, so that `if let` has something to match.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) enum Prize {
    Won(Token),
    Lost(Token),
}

impl Prize {
    pub(crate) fn new(amount: u32) -> Self {
        log::write(Call::Made { amount });
        let token = Token { amount };
        if amount.is_multiple_of(3) { Self::Lost(token) } else { Self::Won(token) }
    }

    pub(crate) fn amount(&self) -> u32 {
        let (Self::Won(token) | Self::Lost(token)) = self;
        token.amount
    }
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Token {
    pub(crate) amount: u32,
}

impl Drop for Token {
    fn drop(&mut self) {
        log::write(Call::ResultDropped { amount: self.amount });
    }
}
