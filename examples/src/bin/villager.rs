//! One morning, lived with and without a `margin`. Each letter is a tick of eating, sleep or work.

use multistate_examples::villager::{Needs, Villager, VillagerStates};

fn main() {
    for persistence in [0, 30] {
        let mut needs = Needs::at_dawn(persistence);
        let mut villager = Villager::new(VillagerStates::default(), &mut needs);
        print!("margin {persistence:2}: ");
        for _ in 0..60 {
            villager.tick(&mut needs);
            print!("{:.1}", villager.current().name());
        }
        println!();
    }
}
