//! The seven states of the Crowd.

use multistate::{CharacterState, Flow};
use multistate_benchmarks::world::{FRICTION, Hero, SLASH_FRAMES};

#[derive(CharacterState, Default)]
#[state(context = Hero, update)]
pub struct Locomotion;

impl Locomotion {
    fn update(&mut self, hero: &mut Hero) {
        hero.run();
    }
}

#[derive(CharacterState)]
#[state(context = Hero, can_enter, update)]
pub struct WallSlide {
    #[state(default = FRICTION, range = 0.0..)]
    pub friction: f32,
}

impl WallSlide {
    fn can_enter(&self, hero: &Hero) -> bool {
        hero.can_wall_slide()
    }

    fn update(&mut self, hero: &mut Hero) {
        hero.slide(self.friction);
    }
}

macro_rules! jump {
    ($name:ident, $can:ident, $launch:ident) => {
        #[derive(CharacterState, Default)]
        #[state(context = Hero, can_enter, on_enter, update)]
        pub struct $name;

        impl $name {
            fn can_enter(&self, hero: &Hero) -> bool {
                hero.$can()
            }

            fn on_enter(&mut self, hero: &mut Hero) {
                hero.$launch();
            }

            fn update(&mut self, hero: &mut Hero) -> Flow {
                if hero.is_falling() { Flow::Finish } else { Flow::Continue }
            }
        }
    };
}

jump!(WallJump, can_wall_jump, wall_jump);
jump!(AirJump, can_air_jump, air_jump);
jump!(HoldJump, can_hold_jump, hold_jump);

#[derive(CharacterState, Default)]
#[state(context = Hero, can_exit(never), on_enter, update)]
pub struct Attack {
    frames: u32,
}

impl Attack {
    fn on_enter(&mut self, hero: &mut Hero) {
        self.frames = 0;
        hero.shove(0.0);
    }

    fn update(&mut self, _: &mut Hero) -> Flow {
        self.frames += 1;
        if self.frames >= SLASH_FRAMES { Flow::Finish } else { Flow::Continue }
    }
}

#[derive(CharacterState, Default)]
#[state(context = Hero, can_exit(never), update)]
pub struct Flinch {
    pub push: f32,
}

impl Flinch {
    fn update(&mut self, hero: &mut Hero) {
        hero.shove(self.push);
    }
}
