//! The villager's choices.

use multistate_examples::villager::VillagerStateId::{Eat, Sleep, Stroll, Work};
use multistate_examples::villager::{Needs, Villager, VillagerStateId, VillagerStates};

use crate::runs;

fn tasks(mut needs: Needs, ticks: usize) -> Vec<(VillagerStateId, usize)> {
    let mut villager = Villager::new(VillagerStates::default(), &mut needs);
    runs((0..ticks).map(|_| {
        villager.tick(&mut needs);
        villager.current()
    }))
}

#[test]
fn the_greatest_need_comes_first_and_with_none_the_villager_strolls() {
    let first = |[hunger, fatigue, chores]: [i32; 3]| {
        tasks(Needs { hunger, fatigue, chores, persistence: 30 }, 1)[0].0
    };
    let needs = [[60, 50, 40], [50, 60, 40], [40, 50, 60], [20, 20, 20]];
    assert_eq!(needs.map(first), [Eat, Sleep, Work, Stroll]);
}

#[test]
fn a_task_is_kept_until_another_need_leads_by_more_than_the_margin() {
    // Chores start 5 behind hunger, and gain 7 in each tick of eating.
    assert_eq!(tasks(Needs::at_dawn(30), 7), [(Eat, 6), (Work, 1)]);
    assert_eq!(tasks(Needs::at_dawn(29), 6), [(Eat, 5), (Work, 1)]);
}

#[test]
fn the_margin_keeps_the_villager_from_dithering() {
    let [fickle, steady] = [0, 30].map(|persistence| tasks(Needs::at_dawn(persistence), 60));
    assert!(fickle.len() >= 40, "{fickle:?}");
    assert!(steady.len() <= 8, "{steady:?}");
}
