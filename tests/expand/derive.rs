use multistate::{Change, CharacterState, Machine};
use multistate_tests::Hero;

#[derive(CharacterState)]
#[state(context = Hero, can_enter, can_exit(higher_priority), on_enter(change), update)]
#[state(priority = 1, movement_speed_multiplier = 1.0)]
pub struct WallSlide {
    #[state(default = 8.0, range = 0.0..)]
    pub friction: f32,
}

impl WallSlide {
    fn can_enter(&self, hero: &Hero) -> bool {
        hero.at_wall
    }

    fn on_enter(&mut self, _: &mut Hero, _: Change<impl Machine>) {}

    fn update(&mut self, _: &mut Hero) {}
}

fn main() {}
