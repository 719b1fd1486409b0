//! The hero's machine. Its real context borrows the physics, so it gets a stand-in, and its states
//! keep timers in floats, so it gets random walks.

use multistate::platformer::{Character, Vec2};
use multistate_check::explore;
use multistate_level::hero::AcrobatEvent::*;
use multistate_level::hero::{Acrobat, AcrobatStates, Climber};

use super::assert_sound;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    Ground,
    Air,
    Wall,
    Ledge,
    Ladder,
}

/// A body that can be put anywhere. Walls and ledges are on its right.
#[derive(Clone, Debug)]
struct Puppet {
    place: Place,
    stick: Vec2,
    rise: f32,
}

impl Character for Puppet {
    fn movement(&self) -> Vec2 {
        self.stick
    }

    fn wants_run(&self) -> bool {
        false
    }

    fn holds_jump(&self) -> bool {
        false
    }

    fn is_grounded(&self) -> bool {
        self.place == Place::Ground
    }

    fn velocity(&self) -> Vec2 {
        [0.0, self.rise].into()
    }

    fn set_velocity(&mut self, velocity: Vec2) {
        self.rise = velocity.y;
    }

    fn contact_normals(&self) -> impl Iterator<Item = Vec2> {
        matches!(self.place, Place::Wall | Place::Ledge).then_some([-1.0, 0.0].into()).into_iter()
    }

    fn gravity(&self) -> f32 {
        24.0
    }

    fn delta_time(&self) -> f32 {
        0.1
    }
}

impl Climber for Puppet {
    fn facing(&self) -> f32 {
        1.0
    }

    fn face(&mut self, _: f32) {}

    fn glide(&mut self, _: f32, y: f32) {
        self.rise = y;
    }

    fn ladder(&self) -> Option<Vec2> {
        (self.place == Place::Ladder).then_some([0.0, 5.0].into())
    }

    fn ledge(&self) -> Option<(Vec2, f32)> {
        (self.place == Place::Ledge).then_some(([0.0, 0.0].into(), 1.0))
    }
}

#[test]
fn no_walk_gets_the_hero_stuck() {
    let mut puppet = Puppet { place: Place::Ground, stick: [0.0, 0.0].into(), rise: 0.0 };
    let mut explorer = explore(Acrobat::new(AcrobatStates::default(), &mut puppet), puppet)
        .events([
            JumpPressed,
            DashPressed,
            AttackPressed,
            Hit([0.0, 2.0].into()),
            LethalHit,
            Respawn,
        ])
        .vary("falls fast", |puppet| (puppet.place, puppet.rise) = (Place::Air, -20.0))
        .tick_step(6);
    for place in [Place::Ground, Place::Wall, Place::Ledge, Place::Ladder] {
        let go = move |puppet: &mut Puppet| (puppet.place, puppet.rise) = (place, 0.0);
        explorer = explorer.vary(format!("comes to the {place:?}"), go);
    }
    for stick in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]] {
        explorer =
            explorer.vary(format!("pushes {stick:?}"), move |puppet| puppet.stick = stick.into());
    }
    assert_sound(explorer.walk(0, 100, 500));
}
