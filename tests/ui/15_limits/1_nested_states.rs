//! States nested deeper than 32
//!
//! **Cause:** That is the limit. A machine also has at most 4,096 states, multis and events,
//! 100,000 candidates in all its multis, and 100 different `cfg` predicates.
//!
//! **Mend:** Split the machine into several.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states {
            P0: () { P1: () { P2: () { P3: () { P4: () { P5: () { P6: () {
            P7: () { P8: () { P9: () { P10: () { P11: () { P12: () { P13: () {
            P14: () { P15: () { P16: () { P17: () { P18: () { P19: () { P20: () {
            P21: () { P22: () { P23: () { P24: () { P25: () { P26: () { P27: () {
            P28: () { P29: () { P30: () { P31: () { P32: () {
            Locomotion
            }}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}
        }
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
