//! What the person at the keyboard asks for.

/// The controls during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// From -1 for left to 1 for right.
    pub stick: f32,
    /// From -1 for down to 1 for up.
    pub climb: f32,
    pub holds_run: bool,
    pub holds_jump: bool,
    pub presses: Presses,
}

/// The buttons that have gone down since the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Presses {
    pub jump: bool,
    pub dash: bool,
    pub attack: bool,
    pub respawn: bool,
}

impl Presses {
    pub fn add(&mut self, more: Self) {
        self.jump |= more.jump;
        self.dash |= more.dash;
        self.attack |= more.attack;
        self.respawn |= more.respawn;
    }
}
