//! Which key does what.

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use multistate_level::input::{Input, Presses};

pub struct Control {
    pub label: &'static str,
    pub action: &'static str,
    keys: &'static [KeyCode],
}

const fn control(label: &'static str, action: &'static str, keys: &'static [KeyCode]) -> Control {
    Control { label, action, keys }
}

const LEFT: Control = control("Left/A", "left", &[KeyCode::Left, KeyCode::A]);
const RIGHT: Control = control("Right/D", "right", &[KeyCode::Right, KeyCode::D]);
const UP: Control = control("Up/W", "climb", &[KeyCode::Up, KeyCode::W]);
const DOWN: Control = control("Down/S", "drop", &[KeyCode::Down, KeyCode::S]);
const RUN: Control = control("Shift", "run", &[KeyCode::LeftShift, KeyCode::RightShift]);
const JUMP: Control = control("Space/Z", "jump", &[KeyCode::Space, KeyCode::Z]);
const DASH: Control = control("C/K", "dash", &[KeyCode::C, KeyCode::K]);
const ATTACK: Control = control("X/J", "attack", &[KeyCode::X, KeyCode::J]);
const RESPAWN: Control = control("R", "respawn", &[KeyCode::R]);

/// In the order in which the screen lists them.
pub const CONTROLS: [Control; 9] = [LEFT, RIGHT, UP, DOWN, RUN, JUMP, DASH, ATTACK, RESPAWN];

impl Control {
    pub fn is_held(&self) -> bool {
        self.keys.iter().copied().any(is_key_down)
    }

    fn was_pressed(&self) -> bool {
        self.keys.iter().copied().any(is_key_pressed)
    }
}

pub fn read() -> Input {
    Input {
        stick: f32::from(RIGHT.is_held()) - f32::from(LEFT.is_held()),
        climb: f32::from(UP.is_held()) - f32::from(DOWN.is_held()),
        holds_run: RUN.is_held(),
        holds_jump: JUMP.is_held(),
        presses: Presses {
            jump: JUMP.was_pressed(),
            dash: DASH.was_pressed(),
            attack: ATTACK.was_pressed(),
            respawn: RESPAWN.was_pressed(),
        },
    }
}
