//! The machines of one seed: the outermost, those that run inside it, and what they share.

use std::rc::Rc;

use super::Generator;
use crate::declaration::{Declaration, Format, Payload};
use crate::random::Random;

pub(super) struct Family {
    pub(super) seed: u64,
    pub(super) is_basic: bool,
    pub(super) is_sparse: bool,
    /// The payload of each event by its name, so that any machine can pass it to any other.
    pub(super) payloads: Vec<Payload>,
    /// Whether there is an enum `Signal` with a variant for each of those.
    pub(super) has_signals: bool,
    pub(super) format: Option<Format>,
    /// The machines made so far, from the innermost level outward.
    pub(super) levels: Vec<Vec<Rc<Declaration>>>,
}

/// From here on machines have few routes and many locked states, so `strict` has much to find, and
/// a route that it overlooks is often the only one.
const FIRST_SPARSE_SEED: u64 = 1_000_000;

/// Whether the seed gives one machine with only the core of the language: ordered multis, `after`
/// and the shared buffer. The macro must write no more for those than they need.
pub(crate) fn is_basic(seed: u64) -> bool {
    seed % 64 < 16
}

/// The outermost machine of a seed.
pub(crate) fn generate(seed: u64) -> Declaration {
    let mut random = Random::new(seed.rotate_left(32));
    let is_basic = is_basic(seed);
    let has_signals = !is_basic && (seed / 8 + seed / 2).is_multiple_of(2);
    let mut family = Family {
        seed,
        is_basic,
        is_sparse: seed >= FIRST_SPARSE_SEED,
        payloads: if is_basic { Vec::new() } else { payloads(has_signals, &mut random) },
        has_signals,
        format: [Some(Format::Json), Some(Format::Postcard), None][(seed % 3) as usize],
        levels: Vec::new(),
    };

    let depth = if is_basic { 0 } else { [0, 1, 0, 3, 0, 2, 0, 1][(seed % 8) as usize] };
    let mut number = 0;
    for _ in 0..depth {
        let level = (0..random.pick(&[1, 2, 2])).map(|_| {
            number += 1;
            let mut generator = Generator::new(&family, number);
            generator.machine.has_context = !family.levels.is_empty() || random.percent(75);
            Rc::new(generator.fill())
        });
        let level = level.collect();
        family.levels.push(level);
    }
    Generator::new(&family, 0).fill()
}

fn payloads(has_signals: bool, random: &mut Random) -> Vec<Payload> {
    let mut choices = vec![Payload::None, Payload::Amount, Payload::AmountAndLabel];
    choices.extend(random.percent(70).then_some(Payload::Borrowed));
    choices.extend(has_signals.then_some(Payload::Fields));
    // The first is one that every machine can take, and can buffer.
    let first = random.pick(&choices[..3]);
    let others = (0..random.between(2, 4)).map(|_| random.pick(&choices));
    std::iter::once(first).chain(others).collect()
}
