//! A parent as a target, or the wrong word before a target
//!
//! **Cause:** Only a leaf can be current. `resume` is for parents, and `only` for leaves.
//!
//! **Mend:** Name a leaf, or write `resume Parent`.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Ground: () { Locomotion } }
        multi Idle = [Locomotion];
        default Ground;
        on Land { _ => Ground }
        on Wake { _ => resume Locomotion }
        on Rest { _ => only Idle }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
