//! Tells situations apart by 128 bits, so that a search need not keep them.
//!
//! A situation is a *shape* and the readings of its dials. The shape is all but its clocks,
//! cooldowns, times left and dice. Among a thousand million shapes, the chance that two collide is
//! below 1 in 10^20.

use std::fmt::{self, Debug, Write};
use std::hash::Hasher;

use multistate::Drive;
use twox_hash::XxHash3_128;

use crate::model::{Model, Situation};

/// Not a `u128`, whose alignment would pad each entry of a table.
pub(crate) type Fingerprint = [u64; 2];

/// A key or a `Debug` text, spelled out.
#[derive(Default)]
pub(crate) struct Bytes {
    key: Vec<u8>,
    text: String,
}

impl Hasher for Bytes {
    fn write(&mut self, bytes: &[u8]) {
        self.key.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        fingerprint(&self.key)[0]
    }
}

impl Bytes {
    /// The end of the latest text, up to the first place where it owns up to leaving something out.
    pub(crate) fn omission(&self) -> Option<String> {
        let (start, _) = self.text.match_indices("..").find(|&(start, _)| {
            self.text[..start].ends_with([' ', '(', '[', '{'])
                && self.text[start + 2..].trim_start().starts_with(['}', ')', ']'])
        })?;
        let end = start + self.text[start..].find(['}', ')', ']'])?;
        Some(self.text[self.text.ceil_char_boundary(start.saturating_sub(40))..=end].to_owned())
    }
}

pub(crate) fn fingerprint(bytes: &[u8]) -> Fingerprint {
    let hash = XxHash3_128::oneshot(bytes);
    [hash as u64, (hash >> 64) as u64]
}

pub(crate) fn debug<M: Debug, C: Debug>(machine: &M, context: &C, bytes: &mut Bytes) {
    let written: fmt::Result = write!(bytes.text, "{machine:?} {context:?}");
    written.expect("`Debug` fails only if its writer does");
}

impl<M: Drive<C>, C> Model<'_, M, C> {
    /// Gives the shape, and fills in the readings.
    pub(crate) fn shape(
        &self,
        Situation { machine, context }: &mut Situation<M, C>,
        readings: &mut Vec<u64>,
        bytes: &mut Bytes,
    ) -> Fingerprint {
        bytes.key.clear();
        bytes.text.clear();
        // Where the machines stand goes in by itself, so that no key or `Debug` can leave it out.
        crate::time::take_readings(machine, readings, &mut bytes.key);
        match &self.key {
            Some(key) => key(machine, context, bytes),
            None => (self.debug)(machine, context, bytes),
        }
        crate::time::set_readings(machine, readings);
        bytes.key.extend_from_slice(bytes.text.as_bytes());
        fingerprint(&bytes.key)
    }

    /// A guess at what the situation, whose shape has just been taken, holds on the heap. A `u64`
    /// takes 8 bytes there, and at least 3 in a list's text.
    pub(crate) fn heap(&self, situation: &Situation<M, C>, bytes: &mut Bytes) -> usize {
        if !std::mem::needs_drop::<Situation<M, C>>() {
            return 0;
        }
        if self.key.is_some() {
            (self.debug)(&situation.machine, &situation.context, bytes);
        }
        3 * bytes.text.len()
    }
}
