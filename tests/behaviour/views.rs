//! `view` and `observe`, which reach whichever state is current.

use multistate::{CharacterState, state_machine};

trait Sound {
    fn sound(&self) -> String;
    fn set_volume(&mut self, volume: usize);
}

#[derive(CharacterState, Default)]
#[state(on_enter)]
struct Bark {
    volume: usize,
}

impl Bark {
    fn on_enter(&mut self) {
        self.volume += 1;
    }
}

impl Sound for Bark {
    fn sound(&self) -> String {
        "woof".repeat(self.volume)
    }

    fn set_volume(&mut self, volume: usize) {
        self.volume = volume;
    }
}

impl Sound for () {
    fn sound(&self) -> String {
        "zzz".to_owned()
    }

    fn set_volume(&mut self, _: usize) {}
}

/// A parent, so it need not implement the view's trait.
#[derive(CharacterState, Default)]
struct Awake {
    heard: Vec<(DogStateId, usize)>,
}

state_machine! {
    machine Dog {
        #[derive(Default)]
        states { Sleep: (), Awake { Warn: Bark, Greet: Bark } }
        default Sleep;
        view voice: dyn Sound;

        observe(change) { self.awake.heard.push((change.next(), self.warn.volume)) }
    }
}

#[test]
fn a_view_follows_the_current_leaf() {
    let mut dog = Dog::new(DogStates::default());
    assert_eq!(dog.voice().sound(), "zzz");
    dog.try_set(DogTarget::Warn);
    assert_eq!(dog.voice().sound(), "woof");
}

#[test]
fn a_mutable_view_edits_only_the_current_leaf() {
    let mut dog = Dog::at(DogStates::default(), DogTarget::Greet);
    dog.voice_mut().set_volume(7);
    assert_eq!((dog.states().greet.volume, dog.states().warn.volume), (7, 0));
}

#[test]
fn observe_edits_the_states_after_each_change_and_at_no_other_time() {
    let mut dog = Dog::new(DogStates::default());
    dog.try_set(DogTarget::Warn);
    dog.try_set(DogTarget::Warn);
    dog.tick();
    dog.try_reset(DogTarget::Warn);
    assert_eq!(
        dog.states().awake.heard,
        [(DogStateId::Sleep, 0), (DogStateId::Warn, 1), (DogStateId::Warn, 2)]
    );
}

#[test]
fn at_runs_neither_a_hook_nor_observe() {
    let dog = Dog::at(DogStates::default(), DogTarget::Warn);
    assert_eq!((dog.states().warn.volume, dog.states().awake.heard.len()), (0, 0));
}
