//! Dusk: cool, dim scenery, so that the few warm things are those that matter.

use macroquad::color::Color;

pub const SKY_TOP: Color = Color::from_hex(0x23264a);
pub const SKY_BOTTOM: Color = Color::from_hex(0x8a5a7a);
pub const FAR_HILLS: Color = Color::from_hex(0x574470);
pub const NEAR_HILLS: Color = Color::from_hex(0x40365e);
pub const ROCK: Color = Color::from_hex(0x1a1b33);
pub const MOSS: Color = Color::from_hex(0x58b09c);
/// The edge of whatever can be slid on.
pub const GRIP: Color = Color::from_hex(0x7fb4f0);
/// The edge of whatever can be neither stood nor slid on.
pub const SLICK: Color = Color::from_hex(0x7d7499);
pub const WOOD: Color = Color::from_hex(0xb07d62);
pub const STONE: Color = Color::from_hex(0x8e94b8);

pub const CREAM: Color = Color::from_hex(0xfdf0d5);
pub const GOLD: Color = Color::from_hex(0xffc15e);
pub const CORAL: Color = Color::from_hex(0xf2686b);

pub const PANEL: Color = Color::from_hex(0x121325);
pub const CARD: Color = Color::from_hex(0x24264a);
pub const MUTED: Color = Color::from_hex(0x9598bd);

pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share.clamp(0.0, 1.0)))
}
