//! A catch-all among parents
//!
//! **Cause:** A leaf is a catch-all only if none of its parents has a `can_enter` either. `Cling`
//! is guarded by its parent; `Walk` is not.
//!
//! **Mend:** Move it to the end, or give it or a parent a `can_enter`.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion, WallJump, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide, Wall: WallJump { Cling: () }, Ground: Locomotion { Walk: () } }
        multi Idle = [Cling, Walk, WallSlide];
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
