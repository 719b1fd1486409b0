use multistate_benchmarks::world::{BUFFER_TICKS, FLINCH_TICKS, FRICTION, Hero, SLASH_FRAMES};

smlang::statemachine! {
    temporary_context: &mut Hero,
    transitions: {
        *Locomotion + Decide [can_wall_slide] = WallSlide,
        WallSlide + Decide [!can_wall_slide] = Locomotion,
        WallJump | AirJump | HoldJump | Slash | Flinch + Decide [is_finished && can_wall_slide] / idle = WallSlide,
        WallJump | AirJump | HoldJump | Slash | Flinch + Decide [is_finished] / idle = Locomotion,

        Locomotion | WallSlide | WallJump | AirJump | HoldJump + Jump [can_wall_jump] / wall_jump = WallJump,
        Locomotion | WallSlide | WallJump | AirJump | HoldJump + Jump [can_air_jump] / air_jump = AirJump,
        Locomotion | WallSlide | WallJump | AirJump | HoldJump + Jump [can_hold_jump] / hold_jump = HoldJump,
        Slash | Flinch + Jump [is_finished && can_wall_jump] / wall_jump = WallJump,
        Slash | Flinch + Jump [is_finished && can_air_jump] / air_jump = AirJump,
        Slash | Flinch + Jump [is_finished && can_hold_jump] / hold_jump = HoldJump,

        Locomotion | WallSlide | WallJump | AirJump | HoldJump + Attack / slash = Slash,
        Slash | Flinch + Attack [is_finished] / slash = Slash,
        _ + Hit(f32) / flinch = Flinch,

        Locomotion + Update / run,
        WallSlide + Update / slide,
        WallJump | AirJump | HoldJump + Update / rise,
        Slash + Update / swing,
        Flinch + Update / recoil,
    }
}

pub struct Memory {
    finished: bool,
    timer: u32,
    buffered_jump: u32,
    friction: f32,
    push: f32,
}

macro_rules! guards {
    ($($name:ident($this:ident, $hero:pat) $test:expr;)*) => {$(
        fn $name(&$this, $hero: &mut Hero) -> Result<bool, ()> {
            Ok($test)
        }
    )*};
}

macro_rules! actions {
    ($($name:ident($this:ident, $hero:pat) $body:block)*) => {$(
        fn $name(&mut $this, $hero: &mut Hero) -> Result<(), ()> {
            $body
            Ok(())
        }
    )*};
}

impl StateMachineContext for Memory {
    guards! {
        is_finished(self, _) self.finished;
        can_wall_slide(self, hero) hero.can_wall_slide();
        can_wall_jump(self, hero) hero.can_wall_jump();
        can_air_jump(self, hero) hero.can_air_jump();
        can_hold_jump(self, hero) hero.can_hold_jump();
    }

    actions! {
        idle(self, _) { self.finished = false }
        wall_jump(self, hero) { hero.wall_jump(); (self.finished, self.buffered_jump) = (false, 0) }
        air_jump(self, hero) { hero.air_jump(); (self.finished, self.buffered_jump) = (false, 0) }
        hold_jump(self, hero) { hero.hold_jump(); (self.finished, self.buffered_jump) = (false, 0) }
        slash(self, hero) { hero.shove(0.0); (self.finished, self.timer) = (false, 0) }
        run(self, hero) { hero.run() }
        slide(self, hero) { hero.slide(self.friction) }
        rise(self, hero) { self.finished = hero.is_falling() }
        swing(self, _) { self.timer += 1; self.finished = self.timer >= SLASH_FRAMES }
        recoil(self, hero) { hero.shove(self.push) }
    }

    fn flinch(&mut self, _: &mut Hero, push: f32) -> Result<(), ()> {
        (self.finished, self.timer, self.push) = (false, 0, push);
        Ok(())
    }
}

pub type Machine = StateMachine<Memory>;

impl super::Character for Machine {
    fn spawn(_: &mut Hero) -> Self {
        Self::new(Memory {
            finished: false,
            timer: 0,
            buffered_jump: 0,
            friction: FRICTION,
            push: 0.0,
        })
    }

    #[inline(always)]
    fn jump(&mut self, hero: &mut Hero) {
        self.context_mut().buffered_jump = BUFFER_TICKS;
        let _ = self.process_event(hero, Events::Jump);
    }

    #[inline(always)]
    fn attack(&mut self, hero: &mut Hero) {
        let _ = self.process_event(hero, Events::Attack);
    }

    #[inline(always)]
    fn hit(&mut self, push: f32, hero: &mut Hero) {
        let _ = self.process_event(hero, Events::Hit(push));
    }

    #[inline(always)]
    fn step(&mut self, hero: &mut Hero) {
        if let States::Flinch = self.state() {
            let memory = self.context_mut();
            memory.timer += 1;
            memory.finished = memory.timer >= FLINCH_TICKS;
        }
        if self.context().buffered_jump > 0 {
            self.context_mut().buffered_jump -= 1;
            let _ = self.process_event(hero, Events::Jump);
        }
        let _ = self.process_event(hero, Events::Decide);
        let _ = self.process_event(hero, Events::Update);
    }
}
