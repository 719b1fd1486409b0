//! A reserved word as a name
//!
//! **Cause:** The grammar's lower-case words, `ALL` and Rust's keywords cannot name a state, multi
//! or event.
//!
//! **Mend:** Use another name. With a capital, they are all free.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, wait: (), ALL: () }
        default Locomotion;
        on move { _ => {} }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
