//! An unknown name
//!
//! **Cause:** No state or multi is declared under that name.
//!
//! **Mend:** Take the suggestion, or add the state.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide }
        auto multi Idle = [WalSlide, Locomotion];
        default idle;
        on Hit { Swim => {}, _ => Finish }
    }
}

mod elsewhere {
    use super::*;

    pub fn hit(player: &mut Player, hero: &mut Hero) -> bool {
        player.handle(PlayerEvent::Hit, hero).is_changed()
    }
}

impl Player {
    fn is_idle(&self) -> bool {
        use PlayerStateId::*;
        self.current().in_idle() || self.current() == Swim
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
