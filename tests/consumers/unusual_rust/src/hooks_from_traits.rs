//! A listed hook may be the method of a trait that is in scope.

use multistate::{Change, CharacterState, Flow, Machine, state_machine};

type Log = Vec<&'static str>;

trait Guarded {
    fn can_enter(&self, log: &Log) -> bool {
        log.is_empty()
    }

    fn can_stay(&self, log: &Log) -> bool {
        log.len() < 3
    }

    fn can_exit(&self, _: &Log, change: Change<impl Machine>) -> bool {
        change.next_priority() == 0
    }
}

trait Acting {
    fn on_validate(&mut self);

    fn on_enter(&mut self, log: &mut Log) {
        log.push("enter");
    }

    fn update(&mut self, log: &mut Log) -> Flow {
        log.push("update");
        Flow::Continue
    }

    #[expect(dead_code, reason = "an inherent method comes first")]
    fn on_exit(&mut self, _: &mut Log) {}
}

#[derive(CharacterState, Default)]
#[state(context = Log, can_enter, can_stay, can_exit(change))]
#[state(on_validate, on_enter, update, on_exit)]
struct Walk<T> {
    is_valid: bool,
    _load: T,
}

impl<T> Guarded for Walk<T> {}

impl<T> Acting for Walk<T> {
    fn on_validate(&mut self) {
        self.is_valid = true;
    }
}

impl<T> Walk<T> {
    fn on_exit(&mut self, log: &mut Log) {
        log.push("exit");
    }
}

#[derive(CharacterState, Default)]
#[state(priority = 1)]
struct Fly;

state_machine! {
    machine Hero(log: Log) {
        #[derive(Default)]
        states { Walk: Walk<u8>, Fall: (), Fly }
        auto multi Idle = [Walk, Fall];
        default Idle;
    }
}

#[test]
fn every_hook_is_called() {
    let mut log = Log::new();
    let mut hero = Hero::new(HeroStates::default(), &mut log);
    assert!(hero.states().walk.is_valid && hero.try_set(HeroTarget::Fly, &mut log).is_refused());
    for _ in 0..4 {
        hero.tick(&mut log);
    }
    assert_eq!(
        (hero.current(), log),
        (HeroStateId::Fall, vec!["enter", "update", "update", "exit"])
    );
}
