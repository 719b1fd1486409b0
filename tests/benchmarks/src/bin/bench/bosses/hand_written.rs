use super::{Arena, Input};
use crate::herd::Member;

#[derive(Clone, Copy)]
enum State {
    Approach,
    Windup,
    Smash,
    Spin,
    Roar,
    Recover,
    Stagger,
}

pub(super) struct Boss {
    state: State,
    frame: u32,
    spin_cooldown: u32,
    roar_cooldown: u32,
    dice: u64,
}

impl Boss {
    #[inline(always)]
    fn go(&mut self, state: State) {
        (self.state, self.frame) = (state, 0);
    }

    /// The documented generator, so that both draw the same.
    fn fraction(&mut self) -> f64 {
        self.dice = self.dice.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let bits = (self.dice ^ (self.dice >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((bits ^ (bits >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn attack(&mut self, arena: &mut Arena) {
        let (slam, mut sweep, mut roar) = (3.0, f64::from(1.0 + arena.crowd), 1.0);
        arena.speed = 0.0;
        loop {
            let drawn = self.fraction() * (slam + sweep + roar);
            if drawn < slam {
                return self.go(State::Windup);
            } else if drawn < slam + sweep {
                if self.spin_cooldown == 0 {
                    return self.go(State::Spin);
                }
                sweep = 0.0;
            } else if self.roar_cooldown == 0 {
                arena.distance += 3.0;
                return self.go(State::Roar);
            } else {
                roar = 0.0;
            }
        }
    }

    #[inline(always)]
    fn approach(&mut self, arena: &mut Arena) {
        self.go(State::Approach);
        arena.speed = 0.1;
    }
}

impl Member<Arena> for Boss {
    fn spawn(dice: u64, arena: &mut Arena) -> Self {
        arena.speed = 0.1;
        Self { state: State::Approach, frame: 0, spin_cooldown: 0, roar_cooldown: 0, dice }
    }

    #[inline(always)]
    fn step(&mut self, input: Input, arena: &mut Arena) {
        if input.parries && self.frame < 2 {
            match self.state {
                State::Smash => self.go(State::Stagger),
                State::Spin => {
                    self.spin_cooldown = 90;
                    self.go(State::Stagger);
                }
                _ => {}
            }
        }
        match self.state {
            State::Approach if arena.distance < 2.0 => self.attack(arena),
            State::Windup if self.frame >= 20 => {
                self.go(State::Smash);
                arena.damage += 30;
            }
            State::Smash if self.frame >= 4 => self.go(State::Recover),
            State::Spin if self.frame >= 12 => {
                self.spin_cooldown = 90;
                self.go(State::Recover);
            }
            State::Roar if self.frame >= 30 => {
                self.roar_cooldown = 300;
                self.approach(arena);
            }
            State::Recover if self.frame >= 15 => self.approach(arena),
            State::Stagger if self.frame >= 25 => self.approach(arena),
            _ => {}
        }
        if let State::Spin = self.state {
            arena.damage += 2;
        }
        self.frame = self.frame.wrapping_add(1);
        self.spin_cooldown = self.spin_cooldown.saturating_sub(1);
        self.roar_cooldown = self.roar_cooldown.saturating_sub(1);
        arena.advance(input);
    }
}
