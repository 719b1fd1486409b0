//! A deadlock: two parallel machines each wait for the other, while their host is at home.

use multistate::state_machine;
use multistate_check::{Found, explore};

#[derive(Clone, Debug, Default)]
pub(crate) struct Rig {
    is_kneeling: bool,
    is_aiming: bool,
}

macro_rules! deadlock {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Legs(rig: Rig) {
                #[derive(Default)]
                states { Stand: (), Kneel: () }
                default Stand;

                #[derive(Clone, Debug)]
                enum LegsEvent;
                on Crouch { Stand => Kneel { rig.is_kneeling = true } _ => {} }
                on tick { Kneel if !rig.is_aiming => Stand { rig.is_kneeling = false } }
            }
        }

        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Arms(rig: Rig) {
                #[derive(Default)]
                states { Carry: (), Aim: () }
                default Carry;

                #[derive(Clone, Debug)]
                enum ArmsEvent;
                on Scope { Carry => Aim { rig.is_aiming = true } _ => {} }
                on tick { Aim if $is_mended || !rig.is_kneeling => Carry { rig.is_aiming = false } }
            }
        }

        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Soldier(rig: Rig) {
                #[derive(Default)]
                states { Alive: () runs(legs: Legs, arms: Arms) }
                default Alive;

                #[derive(Clone, Debug)]
                enum SoldierEvent;
                on Crouch { Alive => pass(legs) }
                on Scope { Alive => pass(arms) }
            }
        }

        pub(super) fn check() -> Found<Soldier> {
            let mut rig = Rig::default();
            let soldier = Soldier::new(SoldierStates::default(), &mut rig);
            explore(soldier, rig).events([SoldierEvent::Crouch, SoldierEvent::Scope]).run()
        }
    };
}
planted_and_mended!(deadlock);

#[test]
fn neither_goes_first() {
    crate::assert_stuck(
        planted::check(),
        &["Crouch", "Scope"],
        "legs: Legs can only ever be in Kneel",
    );
}
