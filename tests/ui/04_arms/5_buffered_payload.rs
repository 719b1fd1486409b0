//! A buffered payload that is not `Clone`
//!
//! **Cause:** Each try of a kept event gets a copy.
//!
//! **Mend:** Derive `Clone`, or remove the `buffer`.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

struct Stone;

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion }
        default Locomotion;
        on Throw(stone: Stone) buffer(6) { _ => wait }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
