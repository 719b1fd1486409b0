//! One attack in 200 waits for minions, and there is no way out if they are already dead.

use multistate::state_machine;
use multistate_check::{Found, explore};

#[derive(Clone, Debug)]
pub(crate) struct Lair {
    has_minions: bool,
}

macro_rules! rare_attack {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Lich(lair: Lair) {
                #[derive(Default)]
                states { Float: (), Bolt: () lasts(3), Drain: () }
                timed;
                random multi Attack = [Bolt: 199, Drain: 1];
                default Float;

                on tick {
                    Float after(2) => Attack,
                    Drain after(4) if $is_mended || lair.has_minions => finish,
                }
            }
        }

        pub(super) fn check() -> Found<Lich> {
            let lich = Lich::at(LichStates::default(), Lich::DEFAULT);
            let explorer = explore(lich, Lair { has_minions: true });
            explorer.vary("the minions die", |lair| lair.has_minions = false).run()
        }
    };
}
planted_and_mended!(rare_attack);

#[test]
fn the_rare_draw_is_found() {
    let moves = ["tick", "tick with seed 259", "the minions die"];
    crate::assert_stuck(planted::check(), &moves, "Attack draws Drain");
}
