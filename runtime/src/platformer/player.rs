use super::{
    AirJump, Attack, Character, Die, Flinch, HoldJump, Land, Locomotion, Vec2, WallJump, WallSlide,
};

crate::state_machine! {
    /// A platformer's hero, for any [`Character`].
    ///
    /// Kill it with `LethalHit`. After a `force_set` of `Die`, a buffered jump lasts until the next tick.
    #[derive(Clone, Debug, PartialEq)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    pub machine Player(character: impl Character) {
        #[derive(Default)]
        states { Locomotion, WallSlide, WallJump, AirJump, HoldJump, Land, Attack, Flinch, Die }

        auto multi Idle = [WallSlide, Locomotion];
        multi Jump = [WallJump, AirJump, HoldJump];
        default Idle;
        #[cfg(feature = "serde")]
        settings;

        #[derive(Clone, Copy, Debug, PartialEq)]
        enum PlayerEvent;

        /// The jump button went down. If no jump is possible, it is tried for six more ticks.
        on JumpPressed buffer(6) { Die => {}, _ => Jump }
        /// The attack button went down.
        on AttackPressed {
            Die => {}
            Attack if !self.attack.is_over() => { self.attack.queue() }
            _ => Attack,
        }
        /// A hit that the character survives, with the velocity that it is knocked back at.
        on Hit(push: Vec2) { Die => {}, _ => force Flinch { self.flinch.push(push) } }
        /// A hit that the character does not survive. It drops a buffered jump.
        on LethalHit buffer(0) { Die => {}, _ => force Die }
        /// Brings a dead character back, with nothing left over from the life before.
        on Respawn {
            Die => force Idle {
                self.hold_jump.reset();
                self.air_jump.reset();
                self.wall_jump.reset();
                self.land.forget_fall();
            }
            _ => {}
        }

        on tick {
            _ => {
                self.hold_jump.track(character);
                self.air_jump.track(character, self.hold_jump.has_coyote_time());
                self.wall_jump.track(character);
                self.land.track(character);
            }
            // By way of `finish`, so that a buffered jump comes before the landing.
            Idle | Jump if self.land.is_due() => finish,
        }
        on finish { Idle | Jump if self.land.is_due() => Land }

        observe(change) {
            if change.next().in_jump() {
                self.land.forget_fall();
            }
            if change.next() == PlayerStateId::WallJump {
                self.air_jump.refill();
            }
            if matches!(change.next(), PlayerStateId::WallJump | PlayerStateId::Flinch) {
                self.hold_jump.end_coyote_time();
            }
        }
    }
}
