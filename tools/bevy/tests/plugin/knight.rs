//! A reflected machine that stores one of everything. None of its own types has serde's traits.

use bevy::ecs::query::QueryItem;
use bevy::prelude::*;
use multistate::{CharacterState, state_machine};
use multistate_bevy::{Call, Fresh, MachineCommands, MachineContext, MachinePlugin, Unstarted};

use crate::sentry::{Script, Steps, bare_app};

#[derive(CharacterState, Reflect, Clone, Debug, PartialEq)]
#[state(context = Mut<'_, Steps>, on_enter)]
pub(crate) struct March {
    #[state(default = 2.5)]
    pub(crate) pace: f32,
    /// Its steps, at each entry.
    pub(crate) entries: Vec<u32>,
}

impl March {
    fn on_enter(&mut self, steps: &mut Mut<Steps>) {
        self.entries.push(steps.0);
    }
}

#[derive(Reflect, Clone, Debug, PartialEq)]
pub(crate) struct Spell {
    pub(crate) word: String,
}

state_machine! {
    #[derive(Reflect, Clone, Debug, PartialEq)]
    pub(crate) machine Shield {
        #[derive(Default)]
        states { Lowered: (), Raised: () }
        default Lowered;
        on Block { _ => Raised }
    }
}

state_machine! {
    #[derive(Component, Reflect, Clone, Debug, PartialEq)]
    #[reflect(Component)]
    #[require(Steps)]
    pub(crate) machine Knight(steps: Mut<'_, Steps>) {
        #[derive(Default)]
        states {
            Afoot: () runs(resume shield: Shield) { March, Feint: () cooldown(40), Lunge: () },
            Casting(Spell): (),
        }
        random multi Attack = [Feint: 1000.0, Lunge: 1.0];
        default March;

        on Strike(power: u8) buffer(30) { Casting => wait, _ => Attack { steps.0 += u32::from(power) } }
        on Block buffer(20) apart { Afoot => pass(shield), _ => wait }
        on Cast(word: String) { _ => Casting(Spell { word }) }
        on tick {
            Feint | Lunge after(4) => Attack,
            Casting after(6) => resume Afoot,
            Casting after(6) => finish,
        }
    }
}

impl MachineContext<Knight> for Steps {
    type Components = &'static mut Self;
    type Shared = ();

    fn lend(mut steps: QueryItem<Self::Components>, (): &(), call: impl Call<Knight>) {
        call.run(&mut steps);
    }
}

#[derive(Component, Default)]
pub(crate) struct Casting;

pub(crate) fn knight_app() -> App {
    let mut app = bare_app();
    app.add_plugins(MachinePlugin::<Knight, Steps>::new().mark::<Casting>(KnightStateId::Casting));
    app.register_type::<Knight>().register_type::<Unstarted<Knight>>().register_type::<Steps>();
    app
}

/// It has data, a clock, history, a cooldown, used dice, two kept events and a raised shield.
pub(crate) fn busy_knight(app: &mut App) -> Entity {
    let mut fresh = Fresh::<Knight>::default();
    fresh.machine.seed(7);
    let mut knight = app.world_mut().spawn(fresh);
    let cast = KnightEvent::Cast("frost".into());
    let (block, strike) = (|| KnightEvent::Block, KnightEvent::Strike);
    for event in [block(), strike(1), cast, block(), strike(9)] {
        knight.handle::<Knight>(event);
    }
    let knight = knight.id();
    app.steps(2);
    knight
}

pub(crate) fn machine(app: &App, knight: Entity) -> &Knight {
    app.world().get(knight).unwrap()
}
