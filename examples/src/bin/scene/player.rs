//! The machine. Its states are the ready-made ones.

use multistate::platformer::{
    AirJump, Attack, Flinch, HoldJump, Land, Locomotion, Vec2, WallJump, WallSlide,
};

use super::hero::Hero;

multistate::state_machine! {
    /// What the hero is doing.
    #[derive(Clone, Debug)]
    pub machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide, WallJump, AirJump, HoldJump, Land, Attack, Flinch }
        strict;

        auto multi Idle = [WallSlide, Locomotion];
        multi Jump = [WallJump, AirJump, HoldJump];
        default Idle;

        on JumpPressed { _ => Jump { self.land.forget_fall() } }
        on AttackPressed { _ => Attack }
        on Hit(push: Vec2) { _ => force Flinch { self.flinch.push(push) } }

        on tick {
            _ => {
                self.air_jump.track(hero, false);
                self.land.track(hero);
            }
            Idle | Jump if self.land.is_due() => Land,
        }

        #[derive(Clone, Copy, Debug)]
        enum PlayerEvent;
    }
}
