//! Brawlers with dice, hooks and observers, who are spawned, stopped and despawned in mid-game.

use bevy::ecs::{query::QueryItem, system::SystemParamItem};
use bevy::prelude::*;
use multistate::{CharacterState, state_machine};
use multistate_bevy::*;
use serde::{Deserialize, Serialize};

#[derive(Component, Clone, Debug, Default, Hash)]
pub(super) struct Armour(pub(super) i32);

pub(super) struct Body<'a>(Mut<'a, Armour>);

#[derive(CharacterState, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[state(context = Body<'_>, on_enter, update, on_exit)]
pub(super) struct Block {
    breaths: u32,
}

impl Block {
    fn on_enter(&mut self, body: &mut Body<'_>) {
        body.0.0 += 5;
    }

    fn update(&mut self, _: &mut Body<'_>) {
        self.breaths += 1;
    }

    fn on_exit(&mut self, body: &mut Body<'_>) {
        body.0.0 -= 5;
    }
}

state_machine! {
    #[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub(super) machine Brawler(body: Body<'_>) {
        #[derive(Default)]
        states { Block lasts(random 2..=4), Jab: () lasts(2) cooldown(5), Taunt: () lasts(3), Reel: () lasts(4) }
        timed by updates;
        random multi Move = [Jab: 2.0, Taunt: 1.0];
        default Block;
        on Struck buffer(3) { Block => wait, _ => Reel }
        on finish { Block => Move }
    }
}

impl MachineContext<Brawler> for Body<'_> {
    type Components = &'static mut Armour;
    type Shared = ();

    fn lend(
        armour: QueryItem<Self::Components>,
        (): &SystemParamItem<()>,
        call: impl Call<Brawler>,
    ) {
        call.run(&mut Body(armour));
    }
}
