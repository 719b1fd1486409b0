//! The machine that most tests use, and an app that writes down all that happens to it.

use std::mem;
use std::sync::Mutex;
use std::time::Duration;

use bevy::app::TaskPoolOptions;
use bevy::ecs::query::QueryItem;
use bevy::ecs::system::SystemParamItem;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use multistate::{CharacterState, state_machine};
use multistate_bevy::{
    Call, Entered, Exited, Fresh, MachineCommands, MachineContext, MachinePlugin,
};

pub(crate) const STEP: Duration = Duration::from_millis(20);

#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component)]
pub(crate) struct Steps(pub(crate) u32);

#[derive(Resource, Default)]
pub(crate) struct Noise(pub(crate) bool);

/// The hooks that ran, each with its entity's steps.
#[derive(Resource, Default)]
pub(crate) struct Hooks(Mutex<Vec<String>>);

/// What observers heard.
#[derive(Resource, Default)]
pub(crate) struct Heard(pub(crate) Vec<(Entity, String)>);

pub(crate) struct Ctx<'own, 'shared> {
    steps: Mut<'own, Steps>,
    noise: &'shared Noise,
    hooks: &'shared Hooks,
}

impl MachineContext<Sentry> for Ctx<'_, '_> {
    type Components = &'static mut Steps;
    type Shared = (Res<'static, Noise>, Res<'static, Hooks>);

    fn lend(
        steps: QueryItem<Self::Components>,
        (noise, hooks): &SystemParamItem<Self::Shared>,
        call: impl Call<Sentry>,
    ) {
        call.run(&mut Ctx { steps, noise, hooks });
    }
}

#[derive(CharacterState, Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[state(context = Ctx<'_, '_>, on_enter, on_exit)]
pub(crate) struct Logged(String);

impl Logged {
    fn on_enter(&mut self, ctx: &mut Ctx) {
        ctx.hooks.0.lock().unwrap().push(format!("enter {} at {}", self.0, ctx.steps.0));
    }

    fn on_exit(&mut self, ctx: &mut Ctx) {
        ctx.hooks.0.lock().unwrap().push(format!("exit {} at {}", self.0, ctx.steps.0));
    }
}

state_machine! {
    #[derive(Component, Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    pub(crate) machine Sentry(ctx: Ctx<'_, '_>) {
        #[derive(Default)]
        states {
            Awake: Logged = Logged("Awake".into()) {
                Stand: Logged = Logged("Stand".into()),
                Search: Logged = Logged("Search".into()),
            },
            Stunned: Logged = Logged("Stunned".into()),
        }
        default Stand;

        on Blow { _ => reset Stunned }
        on Whisper { _ => {} }
        on tick {
            Stand if ctx.noise.0 => Search,
            Search => { ctx.steps.0 += 1 }
            Search after(3) => finish,
            Stunned after(5) => finish,
        }
    }
}

state_machine! {
    #[derive(Component)]
    pub(crate) machine Door {
        #[derive(Default)]
        states { Shut: (), Open: () }
        default Shut;
        on Pushed { _ => Open }
        on tick { Open after(3) => finish }
    }
}

state_machine! {
    #[derive(Component)]
    pub(crate) machine House {
        #[derive(Default)]
        states { Standing: () runs(door: Door) }
        default Standing;
        on Pushed { _ => pass(door) }
    }
}

pub(crate) type SentryPlugin = MachinePlugin<Sentry, Ctx<'static, 'static>>;

/// Each `update` is exactly one fixed step.
pub(crate) fn bare_app() -> App {
    let mut app = App::new();
    app.add_plugins((threads(), TimePlugin))
        .insert_resource(Time::<Fixed>::from_duration(STEP))
        .insert_resource(TimeUpdateStrategy::ManualDuration(STEP))
        .init_resource::<Heard>();
    // The first update only starts the clock.
    app.update();
    app
}

pub(crate) fn app() -> App {
    app_with(SentryPlugin::new())
}

pub(crate) fn app_with(plugin: SentryPlugin) -> App {
    let mut app = bare_app();
    app.add_plugins(plugin).init_resource::<Noise>().init_resource::<Hooks>();
    app.add_observer(|it: On<Entered<Sentry>>, mut heard: ResMut<Heard>| {
        heard.0.push((it.entity, format!("entered {}", it.state)));
    });
    app.add_observer(|it: On<Exited<Sentry>>, mut heard: ResMut<Heard>| {
        heard.0.push((it.entity, format!("exited {}", it.state)));
    });
    app
}

pub(crate) fn fresh() -> (Fresh<Sentry>, Steps) {
    (Fresh::<Sentry>::default(), Steps(0))
}

pub(crate) trait Script {
    /// Spawns a sentry, and forgets what its start did.
    fn sentry(&mut self) -> Entity;
    fn blow(&mut self, sentry: Entity);
    fn make_noise(&mut self, is_noisy: bool);
    fn steps(&mut self, count: u32);
    fn state(&self, sentry: Entity) -> SentryStateId;
    /// Since they were last asked for.
    fn hooks(&mut self) -> Vec<String>;
    fn heard(&mut self) -> Vec<String>;
}

impl Script for App {
    fn sentry(&mut self) -> Entity {
        let sentry = self.world_mut().spawn(fresh()).id();
        _ = (self.hooks(), self.heard());
        sentry
    }

    fn blow(&mut self, sentry: Entity) {
        self.world_mut().entity_mut(sentry).handle::<Sentry>(SentryEvent::Blow);
    }

    fn make_noise(&mut self, is_noisy: bool) {
        self.insert_resource(Noise(is_noisy));
    }

    fn steps(&mut self, count: u32) {
        (0..count).for_each(|_| self.update());
    }

    fn state(&self, sentry: Entity) -> SentryStateId {
        self.world().get::<Sentry>(sentry).unwrap().current()
    }

    fn hooks(&mut self) -> Vec<String> {
        mem::take(&mut self.world().resource::<Hooks>().0.lock().unwrap())
    }

    fn heard(&mut self) -> Vec<String> {
        self.world_mut().resource_mut::<Heard>().0.drain(..).map(|(_, line)| line).collect()
    }
}

pub(crate) const NOTHING: [&str; 0] = [];

/// The first app sets them for all tests. By default a small computer gets one for computing, on which
/// a query is not parallel.
pub(crate) fn threads() -> TaskPoolPlugin {
    TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(8) }
}
