//! A borrowed payload
//!
//! **Cause:** An event owns its payload, so that a machine can keep it. `&'static` is allowed.
//!
//! **Mend:** Use an owned type, or put the borrow in the context.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion }
        default Locomotion;
        on Say(line: &str, to: Option<std::borrow::Cow<'_, str>>) { _ => {} }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
