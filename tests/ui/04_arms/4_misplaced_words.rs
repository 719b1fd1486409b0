//! `wait`, `finish` or `after` where it cannot work
//!
//! **Cause:** `wait` needs a `buffer`; in `on finish` the state has finished already; and each
//! change inside a multi restarts the clock.
//!
//! **Mend:** Add a buffer, name a target, or name the leaves.

use multistate::state_machine;
use multistate_tests::{AirJump, Hero, Locomotion, WallJump};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallJump, AirJump }
        multi Jump = [WallJump, AirJump];
        default Locomotion;
        on Press { _ => wait }
        on finish { _ => finish }
        on tick { Jump after(30) => Locomotion, AirJump => wait }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
