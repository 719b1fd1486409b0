//! No `states`, or no `default`
//!
//! **Cause:** A machine needs both.
//!
//! **Mend:** Add them.

use multistate::state_machine;
use multistate_tests::Hero;

state_machine! {
    machine Player(hero: Hero) {
        timed;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
