//! The dice of random multis. Saves and replays depend on every number here, so none may change.

/// SplitMix64's finaliser.
#[inline]
const fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

/// Makes one draw.
#[inline]
pub(crate) const fn draw(dice: &mut u64) -> u64 {
    *dice = dice.wrapping_add(0x9E37_79B9_7F4A_7C15);
    mix(*dice)
}

/// Draws a number that is at least 0 and below 1.
#[inline]
pub(crate) const fn fraction(dice: &mut u64) -> f64 {
    (draw(dice) >> 11) as f64 / (1_u64 << 53) as f64
}

/// The seed of the inner machine with this number, counted from 0.
pub(super) const fn inner_seed(seed: u64, number: usize) -> u64 {
    mix(mix(seed).wrapping_add(number as u64 + 1))
}
