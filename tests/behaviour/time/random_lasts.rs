//! `lasts(random ..)`.

use std::collections::BTreeMap;

use multistate::state_machine;

state_machine! {
    machine Guard {
        #[derive(Default)]
        states { Look: () lasts(random 2..=5), Blink: () lasts(random 3..5), Idle: () }
        timed;
        default Idle;
    }
}

fn ticks_until_idle(guard: &mut Guard) -> usize {
    (1..).find(|_| guard.tick().is_some()).unwrap()
}

fn stays(seed: u64, target: GuardTarget) -> Vec<usize> {
    let mut guard = Guard::new(GuardStates::default());
    guard.seed(seed);
    let stay = |_| {
        guard.force_set(target);
        ticks_until_idle(&mut guard)
    };
    (0..2000).map(stay).collect()
}

#[test]
fn each_entry_draws_evenly_from_the_range() {
    for (target, range) in [(GuardTarget::Look, 2..6), (GuardTarget::Blink, 3..5)] {
        let mut counts = BTreeMap::<_, usize>::new();
        for stay in stays(1, target) {
            *counts.entry(stay).or_default() += 1;
        }
        assert!(counts.keys().copied().eq(range.clone()), "{counts:?}");
        assert!(counts.values().all(|count| count.abs_diff(2000 / range.len()) < 80), "{counts:?}");
    }
}

#[test]
fn the_seed_decides() {
    assert_eq!(stays(1, GuardTarget::Look), stays(1, GuardTarget::Look));
    assert_ne!(stays(1, GuardTarget::Look), stays(2, GuardTarget::Look));
}

#[test]
fn with_no_draw_it_is_the_last_in_the_range() {
    for (target, stay) in [(GuardTarget::Look, 5), (GuardTarget::Blink, 4)] {
        assert_eq!(ticks_until_idle(&mut Guard::at(GuardStates::default(), target)), stay);
    }
}
