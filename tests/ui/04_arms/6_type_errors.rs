//! A type error in an expression or a block
//!
//! **Cause:** These are your own Rust, and the compiler checks them as such. A time is a `u32`.
//!
//! **Mend:** As the compiler says.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion }
        default Locomotion;
        on Hit(push: f32) buffer(0.5) {
            _ if push => {}
            _ => { hero.at_wall = push }
        }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
