//! A value or attribute that nothing would use
//!
//! **Cause:** `= EXPR` goes into the derived `Default`; `default` and arms become no type.
//!
//! **Mend:** Derive `Default` on `states`; remove the attribute.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        states { Locomotion = Locomotion }
        #[inline]
        default Locomotion;
    }
}

fn main() {
    Player::new(PlayerStates { locomotion: Locomotion }, &mut Hero::default());
}
