//! `setting(nested)` on a type without the derive
//!
//! **Cause:** Only the derive knows which fields are settings.
//!
//! **Mend:** Derive `CharacterState` on the field's type, or write plain `setting`.

use multistate::CharacterState;

struct Curve;

#[derive(CharacterState)]
struct Dash {
    #[state(setting(nested))]
    curve: Curve,
}

fn main() {}
