//! States as objects, as an engine in C# has them: made once, and reached through a vtable.

use multistate_benchmarks::world::{BUFFER_TICKS, FLINCH_TICKS, FRICTION, Hero, SLASH_FRAMES};

trait State {
    fn can_enter(&self, _: &Hero) -> bool {
        true
    }

    fn can_exit(&self) -> bool {
        true
    }

    fn on_enter(&mut self, _: &mut Hero) {}

    fn set_push(&mut self, _: f32) {}

    /// Whether the state has run out of time, before this tick's choice.
    fn times_out(&mut self) -> bool {
        false
    }

    /// Whether the state has finished.
    fn update(&mut self, hero: &mut Hero) -> bool;
}

struct Locomotion;

impl State for Locomotion {
    fn update(&mut self, hero: &mut Hero) -> bool {
        hero.run();
        false
    }
}

struct WallSlide(f32);

impl State for WallSlide {
    fn can_enter(&self, hero: &Hero) -> bool {
        hero.can_wall_slide()
    }

    fn update(&mut self, hero: &mut Hero) -> bool {
        hero.slide(self.0);
        false
    }
}

struct Jump<Can, Launch>(Can, Launch);

impl<Can: Fn(&Hero) -> bool, Launch: Fn(&mut Hero)> State for Jump<Can, Launch> {
    fn can_enter(&self, hero: &Hero) -> bool {
        self.0(hero)
    }

    fn on_enter(&mut self, hero: &mut Hero) {
        self.1(hero);
    }

    fn update(&mut self, hero: &mut Hero) -> bool {
        hero.is_falling()
    }
}

struct Slash(u32);

impl State for Slash {
    fn can_exit(&self) -> bool {
        false
    }

    fn on_enter(&mut self, hero: &mut Hero) {
        self.0 = 0;
        hero.shove(0.0);
    }

    fn update(&mut self, _: &mut Hero) -> bool {
        self.0 += 1;
        self.0 >= SLASH_FRAMES
    }
}

struct Flinch(u32, f32);

impl State for Flinch {
    fn can_exit(&self) -> bool {
        false
    }

    fn set_push(&mut self, push: f32) {
        *self = Self(0, push);
    }

    fn times_out(&mut self) -> bool {
        self.0 += 1;
        self.0 >= FLINCH_TICKS
    }

    fn update(&mut self, hero: &mut Hero) -> bool {
        hero.shove(self.1);
        false
    }
}

const IDLE: &[usize] = &[1, 0];
const JUMP: &[usize] = &[2, 3, 4];
const SLASH: usize = 5;
const FLINCH: usize = 6;

pub struct Player {
    states: [Box<dyn State>; 7],
    current: usize,
    finished: bool,
    buffered_jump: u32,
}

impl Player {
    fn try_enter(&mut self, list: &[usize], hero: &mut Hero) -> bool {
        if !self.finished && !self.states[self.current].can_exit() {
            return false;
        }
        let Some(&next) = list.iter().find(|&&state| self.states[state].can_enter(hero)) else {
            return false;
        };
        (self.current, self.finished) = (next, false);
        self.states[next].on_enter(hero);
        true
    }
}

impl super::Character for Player {
    fn spawn(_: &mut Hero) -> Self {
        let states: [Box<dyn State>; 7] = [
            Box::new(Locomotion),
            Box::new(WallSlide(FRICTION)),
            Box::new(Jump(Hero::can_wall_jump, Hero::wall_jump)),
            Box::new(Jump(Hero::can_air_jump, Hero::air_jump)),
            Box::new(Jump(Hero::can_hold_jump, Hero::hold_jump)),
            Box::new(Slash(0)),
            Box::new(Flinch(0, 0.0)),
        ];
        Self { states, current: 0, finished: false, buffered_jump: 0 }
    }

    #[inline(always)]
    fn jump(&mut self, hero: &mut Hero) {
        self.buffered_jump = if self.try_enter(JUMP, hero) { 0 } else { BUFFER_TICKS };
    }

    #[inline(always)]
    fn attack(&mut self, hero: &mut Hero) {
        self.try_enter(&[SLASH], hero);
    }

    #[inline(always)]
    fn hit(&mut self, push: f32, _: &mut Hero) {
        self.states[FLINCH].set_push(push);
        (self.current, self.finished) = (FLINCH, false);
    }

    #[inline(always)]
    fn step(&mut self, hero: &mut Hero) {
        self.finished |= self.states[self.current].times_out();
        if self.buffered_jump > 0 {
            self.buffered_jump =
                if self.try_enter(JUMP, hero) { 0 } else { self.buffered_jump - 1 };
        }
        if self.finished || self.current <= IDLE[0] {
            self.try_enter(IDLE, hero);
        }
        self.finished = self.states[self.current].update(hero);
    }
}
