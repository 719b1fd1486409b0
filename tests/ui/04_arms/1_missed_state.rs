//! An event that misses a state
//!
//! **Cause:** An event is a `match`, and an arm with `after` or `if` covers nothing. A misspelt
//! `tick` is an event too.
//!
//! **Mend:** Add an arm, or `_ => {}`.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump }
        default Locomotion;
        on Jump { Locomotion => WallJump, AirJump if hero.at_wall => WallJump }
        on Tick { AirJump => Locomotion }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
