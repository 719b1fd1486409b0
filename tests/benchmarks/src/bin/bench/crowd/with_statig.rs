use multistate_benchmarks::world::{BUFFER_TICKS, FLINCH_TICKS, FRICTION, Hero, SLASH_FRAMES};
use statig::blocking::InitializedStateMachine;
use statig::prelude::*;

pub enum Event {
    Jump,
    Attack,
    Hit(f32),
    /// The first half of a tick, which may change the state.
    Decide,
    Update,
}

pub struct Player {
    finished: bool,
    buffered_jump: u32,
    friction: f32,
}

#[state_machine(initial = "State::locomotion()")]
impl Player {
    #[state(superstate = "free")]
    fn locomotion(&mut self, context: &mut Hero, event: &Event) -> Outcome<State> {
        match event {
            Event::Decide => self.retry_jump(context).unwrap_or_else(|| {
                if context.can_wall_slide() { Transition(State::wall_slide()) } else { Handled }
            }),
            Event::Update => {
                context.run();
                Handled
            }
            _ => Super,
        }
    }

    #[state(superstate = "free")]
    fn wall_slide(&mut self, context: &mut Hero, event: &Event) -> Outcome<State> {
        match event {
            Event::Decide => self.retry_jump(context).unwrap_or_else(|| {
                if context.can_wall_slide() { Handled } else { Transition(State::locomotion()) }
            }),
            Event::Update => {
                context.slide(self.friction);
                Handled
            }
            _ => Super,
        }
    }

    #[state(superstate = "jumping")]
    fn wall_jump() -> Outcome<State> {
        Super
    }

    #[state(superstate = "jumping")]
    fn air_jump() -> Outcome<State> {
        Super
    }

    #[state(superstate = "jumping")]
    fn hold_jump() -> Outcome<State> {
        Super
    }

    #[state(superstate = "busy")]
    fn slash(&mut self, frames: &mut u32, event: &Event) -> Outcome<State> {
        let Event::Update = event else { return Super };
        *frames += 1;
        self.finished = *frames >= SLASH_FRAMES;
        Handled
    }

    #[state(superstate = "busy")]
    fn flinch(
        &mut self,
        ticks: &mut u32,
        push: &mut f32,
        context: &mut Hero,
        event: &Event,
    ) -> Outcome<State> {
        match event {
            Event::Decide => {
                *ticks += 1;
                self.finished = *ticks >= FLINCH_TICKS;
                Super
            }
            Event::Update => {
                context.shove(*push);
                Handled
            }
            _ => Super,
        }
    }

    #[superstate(superstate = "free")]
    fn jumping(&mut self, context: &mut Hero, event: &Event) -> Outcome<State> {
        let Event::Update = event else { return Super };
        self.finished = context.is_falling();
        Handled
    }

    #[superstate(superstate = "free")]
    fn busy(&mut self, event: &Event) -> Outcome<State> {
        match event {
            _ if self.finished => return Super,
            Event::Hit(_) => return Super,
            Event::Jump => self.buffered_jump = BUFFER_TICKS,
            Event::Decide => self.buffered_jump = self.buffered_jump.saturating_sub(1),
            Event::Attack | Event::Update => {}
        }
        Handled
    }

    #[superstate]
    fn free(&mut self, context: &mut Hero, event: &Event) -> Outcome<State> {
        match event {
            Event::Jump => {
                self.buffered_jump = BUFFER_TICKS + 1;
                self.retry_jump(context).unwrap_or(Handled)
            }
            Event::Attack => {
                context.shove(0.0);
                self.go(State::slash(0))
            }
            Event::Hit(push) => self.go(State::flinch(0, *push)),
            Event::Decide => match self.retry_jump(context) {
                Some(jump) => jump,
                None if !self.finished => Handled,
                None if context.can_wall_slide() => self.go(State::wall_slide()),
                None => self.go(State::locomotion()),
            },
            Event::Update => Handled,
        }
    }
}

impl Player {
    fn go(&mut self, state: State) -> Outcome<State> {
        self.finished = false;
        Transition(state)
    }

    fn retry_jump(&mut self, hero: &mut Hero) -> Option<Outcome<State>> {
        self.buffered_jump = self.buffered_jump.checked_sub(1)?;
        let jump = if hero.can_wall_jump() {
            hero.wall_jump();
            State::wall_jump()
        } else if hero.can_air_jump() {
            hero.air_jump();
            State::air_jump()
        } else if hero.can_hold_jump() {
            hero.hold_jump();
            State::hold_jump()
        } else {
            return None;
        };
        self.buffered_jump = 0;
        Some(self.go(jump))
    }
}

pub type Machine = InitializedStateMachine<Player>;

impl super::Character for Machine {
    fn spawn(hero: &mut Hero) -> Self {
        let player = Player { finished: false, buffered_jump: 0, friction: FRICTION };
        player.uninitialized_state_machine().init_with_context(hero)
    }

    #[inline(always)]
    fn jump(&mut self, hero: &mut Hero) {
        self.handle_with_context(&Event::Jump, hero);
    }

    #[inline(always)]
    fn attack(&mut self, hero: &mut Hero) {
        self.handle_with_context(&Event::Attack, hero);
    }

    #[inline(always)]
    fn hit(&mut self, push: f32, hero: &mut Hero) {
        self.handle_with_context(&Event::Hit(push), hero);
    }

    #[inline(always)]
    fn step(&mut self, hero: &mut Hero) {
        self.handle_with_context(&Event::Decide, hero);
        self.handle_with_context(&Event::Update, hero);
    }
}
