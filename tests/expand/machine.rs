use multistate_tests::{AirJump, Hero, Locomotion, WallJump, WallSlide};

multistate::state_machine! {
    /// What the hero is doing.
    pub machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide, WallJump, AirJump, Flinch: () }

        auto multi Idle = [WallSlide, Locomotion];
        multi Jump = [WallJump, AirJump];
        default Idle;

        on JumpPressed buffer(6) { _ => Jump }
        on Hit(push: f32) { _ if push > 1.0 => force Flinch { hero.at_wall = false } _ => {} }
        on tick { Flinch after(12) => finish }
    }
}

fn main() {}
