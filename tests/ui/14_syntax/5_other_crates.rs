//! Another crate's syntax
//!
//! **Cause:** Transitions are written as arms under their event.
//!
//! **Mend:** Write `on Event { From => To }`.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump }
        default Locomotion;
        *Locomotion + Press = AirJump,
        on Fall { AirJump + Fall = Locomotion, _ => {} }
        AirJump(Touch) => WallJump;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
