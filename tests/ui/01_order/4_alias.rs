//! A catch-all behind a type alias
//!
//! **Cause:** The rule follows the type, whatever it is called.
//!
//! **Mend:** Move it to the end of the list, or give it a `can_enter`.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion, WallSlide};

type Fallback = Locomotion;

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide, Rest: Fallback }
        multi Idle = [Rest, WallSlide];
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
