use multistate_benchmarks::world::{BUFFER_TICKS, FLINCH_TICKS, Hero};

multistate::state_machine! {
    pub machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide, WallJump, AirJump, HoldJump, Slash: Attack, Flinch }

        auto multi Idle = [WallSlide, Locomotion];
        multi Jump = [WallJump, AirJump, HoldJump];
        default Idle;

        on JumpPressed buffer(BUFFER_TICKS) { _ => Jump }
        on Hit(push: f32) { _ => force Flinch { self.flinch.push = push } }
        on tick { Flinch after(FLINCH_TICKS) => finish }
    }
}

impl super::Character for Player {
    fn spawn(hero: &mut Hero) -> Self {
        Self::new(PlayerStates::default(), hero)
    }

    #[inline(always)]
    fn jump(&mut self, hero: &mut Hero) {
        self.handle(PlayerEvent::JumpPressed, hero);
    }

    #[inline(always)]
    fn attack(&mut self, hero: &mut Hero) {
        self.try_set(PlayerTarget::Slash, hero);
    }

    #[inline(always)]
    fn hit(&mut self, push: f32, hero: &mut Hero) {
        self.handle(PlayerEvent::Hit(push), hero);
    }

    #[inline(always)]
    fn step(&mut self, hero: &mut Hero) {
        self.tick(hero);
    }
}
