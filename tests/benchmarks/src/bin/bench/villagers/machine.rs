use multistate::{CharacterState, state_machine};

use super::{MARGIN, Needs};
use crate::herd::Member;

macro_rules! chore {
    ($name:ident, $need:ident) => {
        #[derive(CharacterState, Default)]
        #[state(context = Needs, on_enter, update)]
        pub(super) struct $name;

        impl $name {
            fn on_enter(&mut self, needs: &mut Needs) {
                needs.walks += 1;
            }

            fn update(&mut self, needs: &mut Needs) {
                needs.$need -= 0.007;
            }
        }
    };
}

chore!(Eat, hunger);
chore!(Sleep, fatigue);
chore!(Work, chores);

state_machine! {
    pub(super) machine Villager(needs: Needs) {
        #[derive(Default)]
        states { Eat, Sleep, Work, Loaf: () }

        best multi Urge margin(MARGIN) = [Eat: needs.hunger, Sleep: needs.fatigue, Work: needs.chores];
        auto multi Life = [Urge, Loaf];
        default Life;
    }
}

impl Member<Needs> for Villager {
    fn spawn(_: u64, needs: &mut Needs) -> Self {
        Self::new(VillagerStates::default(), needs)
    }

    #[inline(always)]
    fn step(&mut self, chores: u8, needs: &mut Needs) {
        needs.grow(chores);
        self.tick(needs);
    }
}
