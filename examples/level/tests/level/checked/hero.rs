//! The hero's machine with its real settings, searched whole, frame by frame. Its real context
//! borrows the physics, so it gets a body that can be put anywhere.

use std::hash::Hash;
use std::sync::LazyLock;

use multistate::platformer::{Character, Leap, Vec2};
use multistate_check::explore;
use multistate_clips::Sheet;
use multistate_level::art;
use multistate_level::clock::STEP;
use multistate_level::hero::AcrobatEvent::*;
use multistate_level::hero::{Acrobat, AcrobatStateId, AcrobatStates, Climber};

use super::assert_sound;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Place {
    Ground,
    Air,
    Wall,
    Ledge,
    Ladder,
}

const HARD_FALL: f32 = -15.0;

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

    /// The states tell only a rise from a fall, and a hard fall from a soft one.
    fn set_velocity(&mut self, velocity: Vec2) {
        self.rise = match velocity.y {
            ..=HARD_FALL => HARD_FALL,
            ..=0.0 => 0.0,
            _ => 5.0,
        };
    }

    fn contact_normals(&self) -> impl Iterator<Item = Vec2> {
        matches!(self.place, Place::Wall | Place::Ledge).then_some([-1.0, 0.0].into()).into_iter()
    }

    fn gravity(&self) -> f32 {
        24.0
    }

    fn delta_time(&self) -> f32 {
        STEP
    }
}

impl Climber for Puppet {
    fn art(&self) -> &Sheet {
        static ART: LazyLock<Sheet> = LazyLock::new(art::shipped);
        &ART
    }

    fn facing(&self) -> f32 {
        1.0
    }

    fn face(&mut self, _: f32) {}

    fn glide(&mut self, _: f32, y: f32) {
        self.set_velocity([0.0, y].into());
    }

    fn ladder(&self) -> Option<Vec2> {
        (self.place == Place::Ladder).then_some([0.0, 5.0].into())
    }

    fn ledge(&self) -> Option<(Vec2, f32)> {
        (self.place == Place::Ledge).then_some(([0.0, 0.0].into(), 1.0))
    }
}

/// The physics. What rises leaves the ground, and what is on the ground does not fall.
fn physics(_: &Acrobat, puppet: &mut Puppet) {
    if puppet.place == Place::Ground {
        puppet.place = if puppet.rise > 0.0 { Place::Air } else { Place::Ground };
        puppet.rise = puppet.rise.max(0.0);
    }
}

/// Leaves out what a state writes afresh when it is entered, and how long ago coyote time ran out.
fn key(hero: &Acrobat, puppet: &Puppet) -> impl Hash + use<> {
    let states = hero.states();
    let (mut hold_jump, mut air_jump, attack) = (states.hold_jump, states.air_jump, &states.attack);
    let leap = |leap: Leap| [leap.has_left_ground(), leap.is_released(), false];
    let (timer, flags) = match hero.current() {
        leaf if leaf.in_attack() => (0.0, [attack.is_queued, false, false]),
        AcrobatStateId::Flinch => (states.flinch.elapsed(), [false; 3]),
        AcrobatStateId::Land => (states.land.elapsed(), [false; 3]),
        AcrobatStateId::HoldJump => (0.0, leap(hold_jump.leap)),
        AcrobatStateId::AirJump => (0.0, leap(air_jump.leap)),
        AcrobatStateId::WallJump => (0.0, leap(states.wall_jump.leap)),
        _ => (0.0, [false; 3]),
    };
    (hold_jump.leap, air_jump.leap) = Default::default();
    let mut footing = format!("{hold_jump:?}");
    if !hold_jump.has_coyote_time() && footing.contains("Recent") {
        hold_jump.reset();
        footing = format!("{hold_jump:?}");
    }
    let is_falling_hard = states.land.fall_speed().is_some_and(|speed| speed >= states.land.speed);
    (
        (puppet.place, [puppet.stick.x, puppet.stick.y, puppet.rise, timer].map(f32::to_bits)),
        (
            flags,
            footing,
            air_jump.remaining(),
            air_jump.can_enter(&AIRBORNE),
            states.land.is_due(),
            is_falling_hard,
        ),
    )
}

const AIRBORNE: Puppet = Puppet { place: Place::Air, stick: Vec2 { x: 0.0, y: 0.0 }, rise: 0.0 };

#[test]
fn the_hero_can_always_get_back_on_its_feet() {
    let mut puppet = Puppet { place: Place::Ground, ..AIRBORNE };
    let mut explorer = explore(Acrobat::new(AcrobatStates::default(), &mut puppet), puppet)
        .events([JumpPressed, DashPressed, AttackPressed])
        // To go back to the start is to give up, so it is a way out of nothing but death.
        .hazards([Hit([0.0, 2.0].into()), LethalHit, Respawn])
        .home(|hero, _| matches!(hero.current(), AcrobatStateId::Locomotion | AcrobatStateId::Die))
        .each_tick(physics)
        .key(key)
        .vary("falls fast", |puppet| (puppet.place, puppet.rise) = (Place::Air, HARD_FALL));
    for place in [Place::Ground, Place::Wall, Place::Ledge, Place::Ladder] {
        let go = move |puppet: &mut Puppet| (puppet.place, puppet.rise) = (place, 0.0);
        explorer = explorer.vary(format!("comes to the {place:?}"), go);
    }
    for stick in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0]] {
        explorer =
            explorer.vary(format!("pushes {stick:?}"), move |puppet| puppet.stick = stick.into());
    }
    assert_sound(explorer.par_run());
}
