//! States of a user's own, made from the ready-made ones.

use multistate::platformer::{
    AirJump, Attack, Character, Clip, HoldJump, Leap, Locomotion, WallSlide, restore_jumps,
};
use multistate::{CharacterState, Flow};

use crate::body::{Body, DT, JUMP_SPEED, assert_near};

/// Four times as high, from a run.
#[derive(CharacterState)]
#[state(context = Body, can_enter, on_enter, update)]
struct SuperJump(Leap);

impl Default for SuperJump {
    fn default() -> Self {
        let mut leap = Leap::default();
        leap.height = 4.0;
        Self(leap)
    }
}

impl SuperJump {
    fn can_enter(&self, body: &Body) -> bool {
        body.is_grounded() && body.wants_run()
    }

    fn on_enter(&mut self, body: &mut Body) {
        self.0.on_enter(body);
    }

    fn update(&mut self, body: &mut Body) -> Flow {
        self.0.update(body)
    }
}

/// A slide whose grip gives out.
#[derive(CharacterState)]
#[state(context = Body, can_enter, on_enter, update)]
struct TiringSlide {
    slide: WallSlide,
    #[state(default = 10)]
    stamina: u32,
}

impl TiringSlide {
    fn can_enter(&self, body: &Body) -> bool {
        self.stamina > 0 && self.slide.can_enter(body)
    }

    fn on_enter(&mut self, body: &mut Body) {
        self.slide.on_enter(body);
    }

    fn update(&mut self, body: &mut Body) {
        self.stamina -= 1;
        self.slide.update(body);
    }
}

/// When each swing may be cancelled, in seconds. The finisher never may.
const CANCEL_WINDOWS: [std::ops::Range<f32>; 3] = [0.09..0.19, 0.19..0.27, 0.0..0.0];

fn may_cancel(attack: &Attack) -> bool {
    CANCEL_WINDOWS[usize::from(attack.swing())].contains(&attack.elapsed())
}

multistate::state_machine! {
    machine Hero(body: Body) {
        #[derive(Default)]
        states { Locomotion, TiringSlide, SuperJump, AirJump, HoldJump, Attack, Ladder: (), Sprung: () }

        auto multi Idle = [TiringSlide, Locomotion];
        multi Jump = [SuperJump, AirJump, HoldJump];
        default Idle;

        on JumpPressed { Attack if may_cancel(&self.attack) => cancel Jump, _ => Jump }
        on AttackPressed { Attack => { self.attack.queue() } _ => Attack }
        on Grab { _ => Ladder }
        on LetGo { _ => Idle }
        on Spring {
            _ => Sprung {
                body.vy = 20.0;
                restore_jumps(&mut self.hold_jump, &mut self.air_jump);
            }
        }
        on tick {
            _ => {
                self.hold_jump.track(body);
                self.air_jump.track(body, self.hold_jump.has_coyote_time());
            }
            Ladder => {
                body.vy = 3.0 * body.stick[1];
                restore_jumps(&mut self.hold_jump, &mut self.air_jump);
            }
        }
    }
}

struct Scene {
    hero: Hero,
    body: Body,
}

impl Scene {
    fn new(mut body: Body) -> Self {
        Self { hero: Hero::new(HeroStates::default(), &mut body), body }
    }

    /// High in the air, with no jump left.
    fn spent() -> Self {
        let mut scene = Self::new(Body::airborne());
        assert_eq!(scene.jumps(), [HeroStateId::AirJump]);
        scene
    }

    fn send(&mut self, event: HeroEvent) -> Option<HeroStateId> {
        self.hero.handle(event, &mut self.body).change().map(|change| change.next())
    }

    fn run(&mut self, steps: u32) {
        for _ in 0..steps {
            self.hero.tick(&mut self.body);
            self.body.step_physics();
        }
    }

    /// What four presses enter, each after the last jump has ended.
    fn jumps(&mut self) -> Vec<HeroStateId> {
        let press = |_| self.send(HeroEvent::JumpPressed).inspect(|_| self.run(25));
        (0..4).filter_map(press).collect()
    }
}

#[test]
fn a_super_jump_rises_holds_and_ends_as_a_leap_does() {
    let mut scene = Scene::new(Body { runs: true, holds_jump: true, ..Body::standing() });
    assert_eq!(scene.send(HeroEvent::JumpPressed), Some(HeroStateId::SuperJump));
    assert_near(scene.body.vy, 2.0 * JUMP_SPEED);
    scene.hero.tick(&mut scene.body);
    assert_near(scene.body.vy, 2.0 * JUMP_SPEED + 40.0 * DT);
    scene.run(45);
    assert_eq!(scene.hero.current(), HeroStateId::Locomotion);
    assert!(scene.body.height > 4.0, "{}", scene.body.height);
}

#[test]
fn a_super_jump_clears_a_lift_that_rises_or_sinks() {
    for vy in [9.0, -20.0] {
        let lift = Body { runs: true, vy, ground_velocity: [0.0, vy], ..Body::standing() };
        let mut scene = Scene::new(Body { holds_jump: true, ..lift });
        scene.send(HeroEvent::JumpPressed);
        scene.hero.tick(&mut scene.body);
        assert_near(scene.body.vy, vy + 2.0 * JUMP_SPEED + 40.0 * DT);
    }
}

#[test]
fn a_wrapped_slide_slides_until_its_own_rule_ends_it() {
    let mut scene = Scene::new(Body::sliding());
    scene.run(10);
    assert_eq!(scene.hero.current(), HeroStateId::TiringSlide);
    assert!(scene.body.vy > -5.0, "{}", scene.body.vy);
    scene.run(1);
    assert_eq!(scene.body.clips, [Clip::WallSlide, Clip::Fall]);
    assert_eq!(Scene::new(Body::airborne()).hero.current(), HeroStateId::Locomotion);
}

#[test]
fn each_swing_has_a_cancel_window_of_its_own() {
    let cancels_after = |steps: &u32| {
        let mut scene = Scene::new(Body::standing());
        for _ in 0..*steps {
            scene.send(HeroEvent::AttackPressed);
            scene.run(1);
        }
        scene.send(HeroEvent::JumpPressed) == Some(HeroStateId::HoldJump)
    };
    // A swing is 15 steps of 0.02 s.
    assert_eq!(Vec::from_iter((1..45).filter(cancels_after)), [5, 6, 7, 8, 9, 25, 26, 27, 28]);
}

#[test]
fn a_ladder_gives_back_the_ground_jump_and_the_air_jump() {
    for climb in [-1.0, 0.0, 1.0] {
        for steps in [1, 50] {
            let mut scene = Scene::spent();
            scene.body.stick[1] = climb;
            scene.send(HeroEvent::Grab);
            scene.run(steps);
            assert_eq!(scene.jumps(), [HeroStateId::HoldJump, HeroStateId::AirJump]);
        }
    }
}

#[test]
fn letting_go_of_a_ladder_is_like_walking_off_a_ledge() {
    use HeroStateId::{AirJump, HoldJump};
    for (steps, jumps) in [(2, &[HoldJump, AirJump][..]), (10, &[AirJump])] {
        let mut scene = Scene::spent();
        scene.send(HeroEvent::Grab);
        scene.run(5);
        scene.send(HeroEvent::LetGo);
        scene.run(steps);
        assert_eq!(scene.jumps(), jumps, "{steps} steps later");
    }
}

#[test]
fn a_spring_gives_back_the_air_jump_with_one_call() {
    let mut scene = Scene::spent();
    scene.send(HeroEvent::Spring);
    scene.run(20);
    assert_eq!(scene.jumps(), [HeroStateId::AirJump]);
}
