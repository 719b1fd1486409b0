//! Tells situations apart by 128 bits, so that a search need not keep them.
//!
//! Among a thousand million situations, the chance that two collide is below 1 in 10^20.

use std::fmt::Debug;
use std::hash::Hasher;
use std::io::Write;

use multistate::__tools::{cap_clocks, seed};
use multistate::Machine;
use twox_hash::XxHash3_128;

use crate::Explorer;
use crate::situation::Situation;

/// Not a `u128`, whose alignment would pad each entry of a table.
pub(crate) type Fingerprint = [u8; 16];

/// A key, spelled out.
#[derive(Default)]
pub(crate) struct Bytes(Vec<u8>);

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        XxHash3_128::oneshot(&self.0) as u64
    }
}

pub(crate) fn debug(value: &dyn Debug, bytes: &mut Bytes) {
    write!(bytes.0, "{value:?}").expect("`Debug` fails only if its writer does");
}

impl<M: Machine + Clone, C> Explorer<'_, M, C> {
    /// The situation itself keeps its clocks and dice, so that every trace is a real run.
    pub(crate) fn fingerprint(
        &self,
        Situation { machine, context }: &Situation<M, C>,
        cap: Option<u32>,
        bytes: &mut Bytes,
    ) -> Fingerprint {
        bytes.0.clear();
        if cap.is_some() || self.machines.have_dice {
            let mut machine = machine.clone();
            cap_clocks(&mut machine, cap.unwrap_or(u32::MAX));
            seed(&mut machine, 0);
            (self.key)(&machine, context, bytes);
        } else {
            (self.key)(machine, context, bytes);
        }
        XxHash3_128::oneshot(&bytes.0).to_le_bytes()
    }
}
