//! `can_enter(once)`.

use multistate::{CharacterState, state_machine};

use crate::support::{World, entered, timeline};

#[derive(CharacterState, Default)]
#[state(context = World, can_enter(once))]
struct InReach;

impl InReach {
    fn can_enter(&self, world: &World) -> bool {
        world.ask("in reach")
    }
}

state_machine! {
    machine Boss(world: World) {
        #[derive(Default)]
        states { Idle: (), Slam: InReach { Raise: (), Pound: () }, Bite: InReach }
        auto multi Hunt = [Bite, Idle];
        auto multi Press = [Raise, Idle];
        default Idle;
    }
}

fn out_of_reach(target: BossTarget) -> (Boss, World) {
    (Boss::at(BossStates::default(), target), World::denying(&["in reach"]))
}

#[test]
fn it_is_asked_by_a_change_that_enters_the_state() {
    let (mut boss, mut world) = out_of_reach(BossTarget::Idle);
    assert!(boss.try_set(BossTarget::Raise, &mut world).is_refused());
    assert!(boss.try_set(BossTarget::Bite, &mut world).is_refused());
}

#[test]
fn it_is_asked_by_a_re_entry() {
    let (mut boss, mut world) = out_of_reach(BossTarget::Bite);
    assert!(boss.try_reset(BossTarget::Bite, &mut world).is_refused());
}

#[test]
fn it_is_not_asked_of_a_parent_that_stays_active() {
    let (mut boss, mut world) = out_of_reach(BossTarget::Raise);
    assert_eq!(entered(boss.try_set(BossTarget::Pound, &mut world)), Some(BossStateId::Pound));
    assert!(boss.try_reset(BossTarget::Pound, &mut world).is_changed());
    assert_eq!(world.calls(), "");
}

#[test]
fn it_is_not_asked_for_staying() {
    for (watcher, stay) in [(BossTarget::Hunt, "Bite*3"), (BossTarget::Press, "Raise*3")] {
        let (mut boss, mut world) = out_of_reach(BossTarget::Idle);
        boss.try_set(watcher, &mut World::default());
        assert_eq!(timeline(&mut boss, &mut world, 3), stay);
        assert_eq!(world.calls(), "");
    }
}
