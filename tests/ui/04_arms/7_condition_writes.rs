//! A condition that writes
//!
//! **Cause:** A condition only reads the states, the context and the payload.
//!
//! **Mend:** Do it in the arm's block.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion }
        default Locomotion;
        on tick { _ if std::mem::take(&mut hero.at_wall) => finish }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
