//! A setting that serde cannot read or write
//!
//! **Cause:** A plain setting is `Serialize` and `Deserialize`.
//!
//! **Mend:** Derive both, or derive `CharacterState` and write `setting(nested)`.

use multistate::CharacterState;

struct Curve;

#[derive(CharacterState)]
struct Dash {
    #[state(setting)]
    curve: Curve,
}

fn main() {}
