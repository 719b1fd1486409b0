//! The pilot's way to the boss, leg by leg, and its way to win.

use multistate_level::boss::TacticsStateId::{Recover, Rush, Soar, Squat};
use multistate_level::hero::AcrobatStateId::{Dash, Hang, Locomotion, PullUp};
use multistate_level::level::{ARENA_RIGHT, BALCONY_RIGHT, BALCONY_TOP, PIER_LEFT, PIER_TOP};
use multistate_level::platform::Platform;

use crate::pilot::Pilot;

impl Pilot {
    #[track_caller]
    pub fn wait_for(&mut self, platform: Platform, end: usize) {
        self.wait_until(|pilot| pilot.game.top_of(&platform, 1.0) == platform.ends[end]);
    }

    /// From the start to the balcony.
    pub fn climb_ladder(&mut self) {
        self.wait_until(Self::is_grounded);
        self.input.climb = 1.0;
        self.wait_until(|pilot| pilot.feet().y > BALCONY_TOP);
        self.input.climb = 0.0;
        self.go_to(BALCONY_RIGHT - 0.7);
        self.assert_stands_at(BALCONY_TOP);
    }

    /// From the start to the middle of the ferry.
    pub fn board_ferry(&mut self) {
        self.climb_ladder();
        let ferry = self.game.level.ferry;
        self.wait_for(ferry, 0);
        self.go_to(ferry.ends[0].x);
    }

    /// From the start to a hang on the pier.
    pub fn reach_ledge(&mut self) {
        self.board_ferry();
        let ferry = self.game.level.ferry;
        self.wait_for(ferry, 1);
        self.go_to(ferry.ends[1].x + 0.9);
        self.input.stick = 1.0;
        self.jump();
        self.wait_until(|pilot| pilot.feet().y < PIER_TOP - 0.4);
        self.dash();
        self.wait_until(|pilot| pilot.state() == Hang);
        self.input.stick = 0.0;
    }

    /// From a hang to the top of the pier.
    pub fn pull_up(&mut self) {
        self.input.climb = 1.0;
        self.wait_until(|pilot| pilot.state() == PullUp);
        self.input.climb = 0.0;
        self.wait_until(|pilot| pilot.state() == Locomotion && pilot.is_grounded());
        self.assert_stands_at(PIER_TOP);
    }

    /// From the start to the middle of the lift, at its lower end.
    pub fn board_lift(&mut self) {
        self.reach_ledge();
        self.run(20);
        self.pull_up();
        let lift = self.game.level.lift;
        self.go_to(PIER_LEFT + 1.2);
        self.wait_until(|pilot| pilot.game.top_of(&lift, 1.0) != lift.ends[0]);
        self.wait_for(lift, 0);
        self.go_to(lift.ends[0].x);
    }

    /// From the start to where the boss wakes.
    pub fn enter_arena(&mut self) {
        self.board_lift();
        self.wait_for(self.game.level.lift, 1);
        self.go_to(ARENA_RIGHT - 4.0);
        assert!(self.game.keeper.is_awake());
    }

    /// Dodges what the boss shows it, and strikes while the boss recovers.
    #[track_caller]
    pub fn fight_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..3600 {
            if is_done(self) {
                self.input.stick = 0.0;
                return;
            }
            self.choose_fighting_move();
            self.step();
        }
        panic!("no end to the fight: {:?}, {:?}", self.game.keeper.golem, self.boss_states);
    }

    fn choose_fighting_move(&mut self) {
        let (keeper, x) = (&self.game.keeper, self.position().x);
        let gap = keeper.golem.feet.x - x;
        let tactic = keeper.tactics().map(|tactics| tactics.current());
        let threat =
            keeper.warning().filter(|(zone, _)| (x - zone.middle).abs() < zone.half_width + 0.6);
        let is_ready = self.game.hero.player.cooldowns().dash == 0 && self.state() != Dash;
        let faces_boss = self.game.hero.facing == gap.signum();

        let input = &mut self.input;
        input.stick = 0.0;
        match (tactic, threat) {
            (Some(Squat | Soar), Some((zone, _))) => {
                input.stick = (keeper.golem.arena.middle - zone.middle).signum();
            }
            (_, Some((_, share))) if share > 0.4 => {
                input.stick = gap.signum();
                input.presses.dash = is_ready && gap.abs() < 2.0;
            }
            (Some(Rush), _) if gap * keeper.golem.facing < 0.0 => {
                input.stick = gap.signum();
                input.presses.dash = is_ready && gap.abs() < 3.0;
            }
            (Some(Recover), _) if gap.abs() < 2.4 && faces_boss => input.presses.attack = true,
            (Some(Recover), _) => {
                input.stick = gap.signum();
                input.presses.dash = is_ready && gap.abs() > 6.0;
            }
            _ => {}
        }
        if x > ARENA_RIGHT - 1.0 {
            input.stick = input.stick.min(0.0);
        }
    }
}
