//! A parent with a `default` of its own.

use multistate::{Outcome, state_machine};

use crate::support::{entered, timeline};

state_machine! {
    machine Boss(entries: u32) {
        #[derive(Default)]
        states {
            Calm: () { Pace: (), Swipe: () lasts(2), default Pace; }
            Angry: () lasts(6) { Roar: () lasts(2), Stomp: (), Prowl: (), default Prowl; }
        }
        timed;
        default Calm;

        on Anger { _ => Angry }
        on Rage { _ => reset Angry }
        on Recall { _ => resume Angry }
        on enter { Angry => { *entries += 1 } }
    }
}

fn at(target: BossTarget) -> Boss {
    Boss::at(BossStates::default(), target)
}

#[test]
fn a_leaf_leads_to_the_default_around_it_and_a_parent_to_the_one_outside() {
    assert_eq!(timeline(&mut at(BossTarget::Swipe), &mut 0, 3), "Swipe*1 Pace*2");
    assert_eq!(timeline(&mut at(BossTarget::Roar), &mut 0, 7), "Roar*1 Prowl*4 Pace*2");
}

#[test]
fn as_a_target_it_stands_for_its_default_and_is_current_while_it_is_active() {
    let (mut boss, mut entries) = (at(BossTarget::Calm), 0);
    assert_eq!(entered(boss.handle(BossEvent::Anger, &mut entries)), Some(BossStateId::Prowl));
    boss.try_set(BossTarget::Stomp, &mut entries);
    assert_eq!((boss.handle(BossEvent::Anger, &mut entries), entries), (Outcome::Unchanged, 1));
}

#[test]
fn reset_leaves_it_and_enters_it_again() {
    let (mut boss, mut entries) = (at(BossTarget::Stomp), 0);
    boss.tick_by(5, &mut entries);
    boss.handle(BossEvent::Rage, &mut entries);
    assert_eq!((timeline(&mut boss, &mut entries, 6), entries), ("Prowl*5 Pace*1".into(), 1));
}

#[test]
fn resume_starts_at_its_default_the_first_time() {
    let mut boss = at(BossTarget::Calm);
    assert_eq!(entered(boss.handle(BossEvent::Recall, &mut 0)), Some(BossStateId::Prowl));
}
