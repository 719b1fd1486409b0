//! A whole hero: 15 leaves, states of 60 frames, four cooldowns, three buffers and 11 events.

use multistate::{CharacterState, state_machine};
use multistate_check::{Explorer, explore};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Body {
    pub(crate) is_grounded: bool,
    pub(crate) holds_block: bool,
    pub(crate) health: u8,
    /// Whether a heal that a hit has cut short leaves the controls locked.
    pub(crate) has_bug: bool,
    pub(crate) is_locked: bool,
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[state(context = Body, can_enter)]
pub(crate) struct Fall;

impl Fall {
    fn can_enter(&self, body: &Body) -> bool {
        !body.is_grounded
    }
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq, Eq, Hash)]
#[state(context = Body, can_enter)]
pub(crate) struct Block;

impl Block {
    fn can_enter(&self, body: &Body) -> bool {
        body.holds_block
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    pub(crate) machine Knight(body: Body) {
        #[derive(Default)]
        states {
            Stand: (),
            Fall,
            Block,
            Jump: () lasts(24),
            Slash: () lasts(30),
            Thrust: () lasts(36),
            Smash: () lasts(60),
            Dash: () lasts(14) cooldown(45),
            Parry: () lasts(20) cooldown(30),
            Heal: () lasts(60) cooldown(300),
            Cast: () lasts(60) cooldown(180),
            Flinch: () lasts(18),
            Floored: () lasts(60),
            GetUp: (),
            Dead: () final,
        }
        timed by updates;
        auto multi Idle = [Fall, Block, Stand];
        default Idle;

        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        enum KnightEvent;
        on JumpPressed buffer(6) apart {
            Idle if body.is_grounded => Jump { body.is_grounded = false }
            Dash during(8..) => Jump { body.is_grounded = false }
            _ => wait,
        }
        on AttackPressed buffer(8) apart {
            Idle => Slash,
            Slash during(18..) => Thrust,
            Thrust during(20..=30) => Smash,
            _ => wait,
        }
        on DashPressed buffer(6) apart {
            Idle => Dash,
            Slash | Thrust during(12..) => Dash,
            Floored during(40..50) => Dash,
            _ => wait,
        }
        on ParryPressed { Idle => Parry, _ => {} }
        on HealPressed { Stand if body.health < 3 => Heal { body.is_locked = body.has_bug } _ => {} }
        on CastPressed { Idle => Cast, _ => {} }
        on CancelPressed { Cast during(..20) => finish, _ => {} }
        on Landed { Jump => finish { body.is_grounded = true } _ => { body.is_grounded = true } }
        on Hit {
            Dash | Block | Dead => {}
            Parry during(2..=7) => Thrust,
            _ if body.health == 1 => force Dead { body.health = 0 }
            _ => force Flinch { body.health -= 1 }
        }
        on HeavyHit { Dash | Dead => {}, _ => force Floored }
        on Respawn { Dead => force Idle { (body.health, body.is_locked) = (3, false) } _ => {} }
        on tick {
            Heal at(60) => { (body.health, body.is_locked) = (body.health + 1, false) }
            GetUp after(20) if !body.is_locked => finish,
        }
        on finish { Floored => GetUp }
    }
}

pub(crate) const PRESSES: [KnightEvent; 9] = {
    use KnightEvent::*;
    [
        JumpPressed,
        AttackPressed,
        DashPressed,
        ParryPressed,
        HealPressed,
        CastPressed,
        CancelPressed,
        Landed,
        Respawn,
    ]
};

pub(crate) fn knight(has_bug: bool) -> Explorer<'static, Knight, Body> {
    let mut body =
        Body { is_grounded: true, holds_block: false, health: 3, has_bug, is_locked: false };
    explore(Knight::new(KnightStates::default(), &mut body), body)
        .events(PRESSES)
        .hazards([KnightEvent::Hit, KnightEvent::HeavyHit])
        .vary("holds or lets go of block", |body| body.holds_block ^= true)
        .vary("steps off a ledge", |body| body.is_grounded = false)
}
