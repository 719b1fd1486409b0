use multistate_benchmarks::world::{BUFFER_TICKS, FLINCH_TICKS, FRICTION, Hero, SLASH_FRAMES};

#[derive(Clone, Copy)]
enum State {
    Locomotion,
    WallSlide,
    WallJump,
    AirJump,
    HoldJump,
    Slash,
    Flinch,
}

pub struct Player {
    state: State,
    finished: bool,
    /// The ticks spent in a slash or a flinch.
    timer: u32,
    buffered_jump: u32,
    friction: f32,
    push: f32,
}

impl Player {
    fn is_busy(&self) -> bool {
        matches!(self.state, State::Slash | State::Flinch) && !self.finished
    }

    fn try_jump(&mut self, hero: &mut Hero) -> bool {
        self.state = if self.is_busy() {
            return false;
        } else if hero.can_wall_jump() {
            hero.wall_jump();
            State::WallJump
        } else if hero.can_air_jump() {
            hero.air_jump();
            State::AirJump
        } else if hero.can_hold_jump() {
            hero.hold_jump();
            State::HoldJump
        } else {
            return false;
        };
        self.finished = false;
        true
    }
}

impl super::Character for Player {
    fn spawn(_: &mut Hero) -> Self {
        let state = State::Locomotion;
        Self { state, finished: false, timer: 0, buffered_jump: 0, friction: FRICTION, push: 0.0 }
    }

    #[inline(always)]
    fn jump(&mut self, hero: &mut Hero) {
        self.buffered_jump = if self.try_jump(hero) { 0 } else { BUFFER_TICKS };
    }

    #[inline(always)]
    fn attack(&mut self, hero: &mut Hero) {
        if !self.is_busy() {
            (self.state, self.finished, self.timer) = (State::Slash, false, 0);
            hero.shove(0.0);
        }
    }

    #[inline(always)]
    fn hit(&mut self, push: f32, _: &mut Hero) {
        (self.state, self.finished, self.timer, self.push) = (State::Flinch, false, 0, push);
    }

    #[inline(always)]
    fn step(&mut self, hero: &mut Hero) {
        if let State::Flinch = self.state {
            self.timer += 1;
            self.finished = self.timer >= FLINCH_TICKS;
        }
        if self.buffered_jump > 0 {
            self.buffered_jump = if self.try_jump(hero) { 0 } else { self.buffered_jump - 1 };
        }
        if self.finished || matches!(self.state, State::Locomotion | State::WallSlide) {
            self.state = if hero.can_wall_slide() { State::WallSlide } else { State::Locomotion };
            self.finished = false;
        }
        match self.state {
            State::Locomotion => hero.run(),
            State::WallSlide => hero.slide(self.friction),
            State::WallJump | State::AirJump | State::HoldJump => self.finished = hero.is_falling(),
            State::Slash => {
                self.timer += 1;
                self.finished = self.timer >= SLASH_FRAMES;
            }
            State::Flinch => hero.shove(self.push),
        }
    }
}
