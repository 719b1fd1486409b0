//! The hero's machine: the wiring of the library's `Player`, with moves and a combo of its own. Times are in
//! steps.

use multistate::platformer::{
    AirJump, Die, Flinch, HoldJump, Land, Locomotion, Movement, Vec2, WallJump, WallSlide,
    restore_jumps,
};
use multistate::state_machine;

use super::combo::{Combo, Swing};
use super::moves::{Climb, Climber, Dash, Hang, PullUp};

state_machine! {
    /// What the hero is doing.
    #[derive(Clone, Debug, PartialEq)]
    pub machine Acrobat(hero: impl Climber) {
        #[derive(Default)]
        states {
            // As a parent, its speeds are among the machine's settings.
            Movement {
                Locomotion,
                WallSlide,
                WallJump,
                AirJump,
                HoldJump,
                Land = hard_landing(),
                Attack: Combo {
                    Cut: Swing = Swing::new("Cut", 10.0, 5.0)
                        lasts(hero.art().clip(&self.cut.clip).length()),
                    Backhand: Swing = Swing::new("Backhand", 10.0, 5.0)
                        lasts(hero.art().clip(&self.backhand.clip).length()),
                    Cleave: Swing = Swing::new("Cleave", 20.0, 15.0)
                        lasts(hero.art().clip(&self.cleave.clip).length()),
                }
                Flinch,
                Dash lasts(self.dash.steps) cooldown(self.dash.cooldown),
                Holding: () { Climb, Hang, PullUp lasts(self.pull_up.steps) }
            }
            Die,
        }
        timed by updates;
        strict;
        settings;

        auto multi Idle = [Climb, Hang, WallSlide, Locomotion];
        multi Jump = [WallJump, AirJump, HoldJump];
        default Idle;

        #[derive(Clone, Copy, Debug, PartialEq)]
        enum AcrobatEvent;

        on JumpPressed buffer(6) {
            Die => {}
            // Straight up, though there is a wall to jump off.
            Holding => HoldJump,
            Dash during(6..) => cancel Jump,
            _ => Jump,
        }
        on DashPressed buffer(6) apart { Die => {}, Attack => cancel Dash, _ => Dash }
        on AttackPressed {
            Die | Holding => {}
            Attack => { self.attack.is_queued = true }
            _ => Cut,
        }
        /// A hit that the hero survives, with the velocity of the knockback.
        on Hit(push: Vec2) { Die => {}, _ => force Flinch { self.flinch.push(push) } }
        on LethalHit { Die => {}, _ => force Die }
        /// The body is back at the start, dead or alive.
        on Respawn {
            _ => force Idle {
                self.hold_jump.reset();
                self.air_jump.reset();
                self.wall_jump.reset();
                self.land.forget_fall();
                // A dash that this cuts short has just left some of its speed.
                hero.set_velocity([0.0, 0.0].into());
            }
        }

        on tick {
            _ => {
                self.hold_jump.track(hero);
                self.air_jump.track(hero, self.hold_jump.has_coyote_time());
                self.wall_jump.track(hero);
                self.land.track(hero);
            }
            Holding => { restore_jumps(&mut self.hold_jump, &mut self.air_jump) }
            Hang if hero.movement().y > 0.0 => PullUp,
            // By way of `finish`, so that a buffered jump comes before the landing.
            Idle | Jump if self.land.is_due() => finish,
        }
        on finish {
            Idle | Jump if self.land.is_due() => Land,
            Cut if self.attack.is_queued => Backhand,
            Backhand if self.attack.is_queued => Cleave,
        }

        observe(change) {
            self.attack = Combo::default();
            if change.next().in_jump() {
                self.land.forget_fall();
            }
            if change.next() == AcrobatStateId::WallJump {
                self.air_jump.refill();
            }
            if matches!(change.next(), AcrobatStateId::WallJump | AcrobatStateId::Flinch) {
                self.hold_jump.end_coyote_time();
            }
        }
    }
}

/// A held jump comes down at 12 m/s. Only a real drop should be a hard landing.
fn hard_landing() -> Land {
    let mut land = Land::default();
    land.speed = 15.0;
    land
}
