//! Three levels of machines, with frame data, every way to choose, and data.

use multistate::state_machine;

state_machine! {
    pub(super) machine Melee(crowd: u32) {
        #[derive(Default)]
        states { Idle: (), Armed: () cooldown(90) { Windup: () lasts(20), Smash: () }, Spin: () }
        timed by updates;
        sequence Slam = [Windup, Smash];
        random multi Attack = [Slam: *crowd + 3, Spin];
        auto best multi Urge margin(0.5) = [Attack: *crowd, Idle: 1];
        default Idle;

        on Parried buffer(6) apart { Armed during(0..2) => only Idle, _ => wait }
        on Roar buffer(2) { _ => Urge }
        on tick { Spin every(4) if *crowd == 0 => done }
    }
}

state_machine! {
    pub(super) machine Ogre(crowd: u32) {
        #[derive(Default)]
        states {
            Idle: (),
            Fight: () runs(left: Melee, resume right: Melee),
            Eat(Vec<u8>): (),
            Gone: () final { Dead: () },
        }
        default Idle;

        on Parried { Fight => pass(left, right), _ => {} }
        on Found(meal: Vec<u8>) { Idle => Eat(meal), _ => {} }
    }
}

state_machine! {
    pub(super) machine Cave(crowd: u32) {
        #[derive(Default)]
        states { Idle: () runs(pause ogre: Ogre) }
        events Option<u8>;
        default Idle;

        on None { _ => finish }
        on _ { _ => reset Idle }
    }
}
