//! Legs and a weapon that run side by side while a soldier lives. Neither knows about death.

use multistate::{CharacterState, state_machine};

/// What can happen to a soldier. All three machines take it as their event.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// Speed up by one pace.
    Faster,
    /// Stand still.
    Halt,
    /// Pull the trigger.
    Fire,
    /// A fatal hit.
    Killed,
    /// A new life.
    Respawn,
}

state_machine! {
    /// The whole character.
    #[derive(Clone, Debug)]
    pub machine Soldier(body: Body) {
        #[derive(Default)]
        states { Alive: () runs(legs: Legs, weapon: Weapon), Dead: () }
        events Input;
        strict;
        default Alive;

        on Killed { _ => force Dead }
        on Respawn { _ => Alive }
        on _ { Alive => pass(legs, weapon), Dead => {} }
    }
}

state_machine! {
    /// The lower half.
    #[derive(Clone, Debug)]
    pub machine Legs(body: Body) {
        #[derive(Default)]
        states { Stand: (), Walk: (), Sprint: () }
        events Input;
        strict;
        default Stand;

        on Faster { Stand => Walk, _ => Sprint }
        on Halt { _ => Stand }
        on _ { _ => {} }
        observe(change) { body.pace = change.next() }
    }
}

state_machine! {
    /// The upper half, which follows the pace that the legs publish.
    #[derive(Clone, Debug)]
    pub machine Weapon(body: Body) {
        #[derive(Default)]
        states {
            Aimed: UpTo = UpTo(LegsStateId::Stand),
            AtHip: UpTo = UpTo(LegsStateId::Walk),
            Lowered: (),
            Firing lasts(3),
        }
        events Input;
        timed by updates;
        strict;

        auto multi Carried = [Aimed, AtHip, Lowered];
        default Carried;

        on Fire { Aimed | AtHip => Firing, _ => {} }
        on _ { _ => {} }
    }
}

/// What the machines share.
#[derive(Clone, Debug)]
pub struct Body {
    /// The leaf that the legs are in.
    pub pace: LegsStateId,
    /// Whether the muzzle flash shows.
    pub is_flashing: bool,
}

impl Default for Body {
    fn default() -> Self {
        Self { pace: LegsStateId::Stand, is_flashing: false }
    }
}

/// A way to hold the weapon, at this pace or a slower one.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Body, can_enter)]
pub struct UpTo(LegsStateId);

impl UpTo {
    fn can_enter(&self, body: &Body) -> bool {
        body.pace <= self.0
    }
}

/// A shot. Its flash goes out however it ends, even by death.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Body, on_enter, on_exit)]
pub struct Firing;

impl Firing {
    fn on_enter(&mut self, body: &mut Body) {
        body.is_flashing = true;
    }

    fn on_exit(&mut self, body: &mut Body) {
        body.is_flashing = false;
    }
}
