//! The quick set's scripts must reach every rule, or its agreement would say nothing of that rule.

use crate::generator::{QUICK_SEEDS, generate};
use crate::interpreter::Interpreter;
use crate::script::{Script, Subject};
use crate::world::World;
use crate::{coverage, log};

/// More than once, so that a fault has several chances to show.
const FEWEST: usize = 3;

#[test]
fn the_scripts_apply_every_rule() {
    coverage::take_counts();
    for machine in QUICK_SEEDS.map(generate) {
        let mut interpreter = Interpreter::at(&machine, machine.default);
        let (mut script, mut world) = (Script::new(&machine), World::new(0));
        for number in 0..script.length() {
            log::begin_step(number);
            interpreter.perform(&script.step(&interpreter.status()), &mut world);
        }
    }
    let mut rare = coverage::take_counts();
    rare.retain(|&(_, count)| count < FEWEST);
    assert!(rare.is_empty(), "the quick set hardly applies {rare:?}");
}
