use multistate::{CharacterState, Flow, state_machine};

use super::{Body, Input};
use crate::herd::Member;

#[derive(CharacterState, Default)]
#[state(context = Body, can_enter, update)]
pub(super) struct Run;

impl Run {
    fn can_enter(&self, body: &Body) -> bool {
        body.is_pushed
    }

    fn update(&mut self, body: &mut Body) {
        body.x += 0.1;
    }
}

#[derive(CharacterState, Default)]
#[state(context = Body, on_enter, update, on_exit)]
pub(super) struct Jump;

impl Jump {
    fn on_enter(&mut self, body: &mut Body) {
        body.rise = 6.0;
    }

    fn update(&mut self, body: &mut Body) -> Flow {
        if body.fly() { Flow::Finish } else { Flow::Continue }
    }

    fn on_exit(&mut self, body: &mut Body) {
        body.height = 0.0;
    }
}

state_machine! {
    pub(super) machine Legs(body: Body) {
        #[derive(Default)]
        states { Stand: (), Run, Jump }
        auto multi Ground = [Run, Stand];
        default Ground;

        on Jumped { Ground => Jump, _ => {} }
    }
}

state_machine! {
    pub(super) machine Weapon(body: Body) {
        #[derive(Default)]
        states { Ready: (), Fire: () lasts(6), Reload: () lasts(40) }
        timed by updates;
        default Ready;

        on Fired {
            Ready if body.ammo > 0 => Fire { body.shoot() }
            Ready => Reload { body.ammo = 8 }
            _ => {}
        }
    }
}

state_machine! {
    pub(super) machine Soldier(body: Body) {
        #[derive(Default)]
        states { Alive: () runs(legs: Legs, weapon: Weapon), Dead: () lasts(60) }
        timed by updates;
        default Alive;

        on Jumped { Alive => pass(legs), _ => {} }
        on Fired { Alive => pass(weapon), _ => {} }
        on Killed { Alive => force Dead, _ => {} }
    }
}

impl Member<Body> for Soldier {
    fn spawn(_: u64, body: &mut Body) -> Self {
        Self::new(SoldierStates::default(), body)
    }

    #[inline(always)]
    fn step(&mut self, input: Input, body: &mut Body) {
        body.is_pushed = input.pushes;
        if input.jumps {
            self.handle(SoldierEvent::Jumped, body);
        }
        if input.fires {
            self.handle(SoldierEvent::Fired, body);
        }
        if input.dies {
            self.handle(SoldierEvent::Killed, body);
        }
        self.tick(body);
    }
}
