use super::{Body, Input};
use crate::herd::Member;

#[derive(Clone, Copy)]
enum Legs {
    Stand,
    Run,
    Jump,
    Landed,
}

#[derive(Clone, Copy)]
enum Weapon {
    Ready,
    Fire,
    Reload,
}

#[derive(Clone, Copy)]
pub(super) struct Soldier {
    is_alive: bool,
    legs: Legs,
    weapon: Weapon,
    /// The weapon's while it is alive, and else its own.
    frame: u32,
}

const SPAWNED: Soldier =
    Soldier { is_alive: true, legs: Legs::Stand, weapon: Weapon::Ready, frame: 0 };

impl Member<Body> for Soldier {
    fn spawn(_: u64, _: &mut Body) -> Self {
        SPAWNED
    }

    #[inline(always)]
    fn step(&mut self, input: Input, body: &mut Body) {
        body.is_pushed = input.pushes;
        if input.jumps && self.is_alive && matches!(self.legs, Legs::Stand | Legs::Run) {
            (self.legs, body.rise) = (Legs::Jump, 6.0);
        }
        if input.fires && self.is_alive && matches!(self.weapon, Weapon::Ready) {
            self.frame = 0;
            if body.ammo > 0 {
                self.weapon = Weapon::Fire;
                body.shoot();
            } else {
                (self.weapon, body.ammo) = (Weapon::Reload, 8);
            }
        }
        if input.dies && self.is_alive {
            (self.is_alive, self.frame, body.height) = (false, 0, 0.0);
        }
        if !self.is_alive && self.frame >= 60 {
            *self = SPAWNED;
        }
        if self.is_alive {
            if let Legs::Jump = self.legs {
                if body.fly() {
                    self.legs = Legs::Landed;
                }
            } else {
                if let Legs::Landed = self.legs {
                    body.height = 0.0;
                }
                self.legs = if body.is_pushed { Legs::Run } else { Legs::Stand };
                if body.is_pushed {
                    body.x += 0.1;
                }
            }
            match self.weapon {
                Weapon::Fire if self.frame >= 6 => self.weapon = Weapon::Ready,
                Weapon::Reload if self.frame >= 40 => self.weapon = Weapon::Ready,
                _ => {}
            }
        }
        self.frame = self.frame.wrapping_add(1);
    }
}
