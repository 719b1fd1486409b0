//! A sequence that is a catch-all and not last
//!
//! **Cause:** As a member, a sequence is its first step. If that is always willing, nothing after
//! the sequence is tried.
//!
//! **Mend:** Move it to the end, or give its first step a `can_enter` or a cooldown.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, Windup: (), Smash: (), WallJump }
        sequence Slam = [Windup, Smash];
        multi Attack = [Slam, WallJump];
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.tick(&mut hero);
}
