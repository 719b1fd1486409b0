//! The machine that several tests share.

use multistate::{CharacterState, state_machine};
use multistate_check::{Explorer, explore};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Body {
    pub(crate) is_airborne: bool,
    pub(crate) score: u32,
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq)]
#[state(context = Body, can_enter)]
pub(crate) struct Fall;

impl Fall {
    fn can_enter(&self, body: &Body) -> bool {
        body.is_airborne
    }
}

#[derive(CharacterState, Clone, Debug, Default, PartialEq)]
#[state(can_exit(never))]
pub(crate) struct Slash;

state_machine! {
    #[derive(Clone, Debug, PartialEq)]
    pub(crate) machine Hero(body: Body) {
        #[derive(Default)]
        states { Stand: (), Fall, Slash, Frozen: Slash, Dead: () final }
        auto multi Idle = [Fall, Stand];
        default Idle;

        #[derive(Clone, Debug, PartialEq)]
        enum HeroEvent;
        on Attack buffer(2) { Dead => {}, _ => reset Slash }
        on Hit(damage: u8) { _ if damage > 9 => force Dead, _ => {} }
        on tick { Slash after(3) => finish }
    }
}

/// It attacks, jumps and lands.
pub(crate) fn hero() -> Explorer<'static, Hero, Body> {
    let mut body = Body::default();
    explore(Hero::new(HeroStates::default(), &mut body), body)
        .events([HeroEvent::Attack])
        .vary("jumps", |body| body.is_airborne = true)
        .vary("lands", |body| body.is_airborne = false)
}

/// The same in a world that never repeats.
pub(crate) fn scoring_hero() -> Explorer<'static, Hero, Body> {
    hero().vary("scores", |body| body.score += 1)
}
