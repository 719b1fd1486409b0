//! A part that lacks its shape
//!
//! **Cause:** A context and each payload have a name and a type; a state's name is one word; a view
//! is a `dyn Trait`.
//!
//! **Mend:** As each message says.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump, Hurt<f32>, final Dead: () }
        multi Jump = WallJump, AirJump;
        random multi Trick = [3: AirJump];
        default Locomotion;
        on Hit(f32) buffer { _ => {} }
        on Blow { _ => { hero.at_wall = false; force AirJump } }
        view any: std::any::Any;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
