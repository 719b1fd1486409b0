//! A small nested machine and a script for it, shared by the tests, the browser's and the benchmark.

use std::cell::Cell;

use multistate::{CharacterState, state_machine};
use multistate_inspect::Recorder;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct World {
    pub(crate) is_tired: bool,
    pub(crate) is_at_wall: bool,
    pub(crate) guards_asked: Cell<u32>,
}

impl World {
    fn answer(&self, answer: bool) -> bool {
        self.guards_asked.set(self.guards_asked.get() + 1);
        answer
    }
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq)]
#[state(context = World, can_enter)]
pub(crate) struct WallJump;

impl WallJump {
    fn can_enter(&self, world: &World) -> bool {
        world.answer(world.is_at_wall)
    }
}

#[derive(CharacterState, Clone, Debug, PartialEq)]
#[state(context = World, can_enter, on_enter)]
pub(crate) struct Jump {
    /// In metres, <b>not</b> feet.
    #[state(setting, default = 1.1, range = 0.5..=4.0)]
    pub(crate) height: f32,
    #[state(setting)]
    pub(crate) is_floaty: bool,
    #[state(setting, default = "hop".to_owned())]
    pub(crate) sound: String,
    pub(crate) count: u32,
}

impl Jump {
    fn can_enter(&self, world: &World) -> bool {
        world.answer(!world.is_tired)
    }

    fn on_enter(&mut self, _: &mut World) {
        self.count += 1;
    }
}

#[derive(CharacterState, Clone, Debug, PartialEq)]
#[state(can_exit(never))]
pub(crate) struct Swing {
    #[state(setting, default = 3, range = 1..=9)]
    pub(crate) steps: u8,
}

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    pub(crate) machine Weapon {
        #[derive(Default)]
        states { Ready: (), Swing lasts(u32::from(self.swing.steps)), Rest: () lasts(2) }
        timed;
        settings;
        sequence Strike = [Swing, Rest];
        default Ready;
        on Attack { Ready => Strike, _ => {} }
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    pub(crate) machine Hero(world: World) {
        #[derive(Default)]
        states {
            Grounded: () runs(weapon: Weapon) { Stand: (), Dash: () lasts(4) cooldown(10) },
            WallJump lasts(5),
            Jump lasts(5),
        }
        timed;
        settings;

        multi Leap = [WallJump, Jump];
        random multi Trick = [WallJump: 0, Jump: 2.5];
        default Stand;

        #[derive(Clone, Debug)]
        enum HeroEvent;

        on JumpPressed buffer(3) { _ => Leap }
        on DashPressed { _ => Dash }
        on Attack { Grounded => pass(weapon), _ => {} }
        on Told(words: &str) {
            _ if words == "panic" => { panic!("as told") }
            _ => Trick,
        }
    }
}

pub(crate) fn hero() -> (Hero, World) {
    let mut world = World::default();
    (Hero::new(HeroStates::default(), &mut world), world)
}

/// Sets the world for a frame, and gives its event. The script starts again every 40 frames.
pub(crate) fn script(frame: u64, world: &mut World) -> Option<HeroEvent<'static>> {
    world.is_tired = (24..30).contains(&(frame % 40));
    match frame % 40 {
        // The second dash is within the cooldown.
        2 | 8 => Some(HeroEvent::DashPressed),
        12 => Some(HeroEvent::Attack),
        // The first jump waits for the swing, and the second expires.
        13 | 25 => Some(HeroEvent::JumpPressed),
        32 => Some(HeroEvent::Told("show off")),
        _ => None,
    }
}

pub(crate) fn play(frame: u64, recorder: &mut Recorder<Hero>, hero: &mut Hero, world: &mut World) {
    if let Some(event) = script(frame, world) {
        recorder.handle(hero, event, world);
    }
    recorder.tick(hero, world);
}
