//! Which methods become hooks, and the contexts that they may take.

use std::fmt::Write;

use multistate::{CharacterState, Flow, state_machine};

use crate::support::entered;

#[derive(CharacterState, Debug, Default, PartialEq)]
#[state(update)]
enum Bow {
    #[default]
    Drawing,
    Loosed,
}

impl Bow {
    fn update(&mut self) -> Flow {
        match std::mem::replace(self, Self::Loosed) {
            Self::Drawing => Flow::Continue,
            Self::Loosed => Flow::Finish,
        }
    }
}

/// Has a method named after each hook, and none of them is one.
#[derive(CharacterState, Default)]
#[state(can_enter(skip), can_exit(skip), can_stay(skip))]
#[state(on_enter(skip), on_exit(skip), update(skip), on_validate(skip))]
struct Namesake(u32);

impl Namesake {
    fn can_enter(&self) -> bool {
        false
    }

    fn can_exit(&self) -> bool {
        false
    }

    fn can_stay(&self) -> bool {
        false
    }

    fn on_enter(&mut self) {
        self.0 += 1;
    }

    fn on_exit(&mut self) {
        self.0 += 1;
    }

    fn update(&mut self, amount: u32) {
        self.0 += amount;
    }

    fn on_validate(&mut self) {
        self.0 += 1;
    }
}

state_machine! {
    machine Archer {
        #[derive(Default)]
        states { Namesake, Bow }
        auto multi Idle = [Namesake];
        default Idle;
    }
}

#[test]
fn a_hook_is_an_ordinary_method_that_needs_no_machine() {
    let mut bow = Bow::Drawing;
    assert_eq!([bow.update(), bow.update()], [Flow::Continue, Flow::Finish]);
}

#[test]
fn an_enum_is_a_state_and_keeps_its_value_after_it_is_left() {
    let mut archer = Archer::at(ArcherStates::default(), ArcherTarget::Bow);
    let entered = [(); 3].map(|()| archer.tick().map(|change| change.next()));
    assert_eq!(entered, [None, None, Some(ArcherStateId::Namesake)]);
    assert_eq!(archer.states().bow, Bow::Loosed);
}

#[test]
fn skipped_methods_are_called_only_by_hand() {
    let mut archer = Archer::new(ArcherStates::default());
    archer.tick();
    assert_eq!(entered(archer.try_reset(ArcherTarget::Idle)), Some(ArcherStateId::Namesake));

    let namesake = &mut archer.states_mut().namesake;
    assert!(!(namesake.can_enter() || namesake.can_exit() || namesake.can_stay()));
    namesake.on_enter();
    namesake.on_exit();
    namesake.on_validate();
    namesake.update(10);
    assert_eq!(namesake.0, 13);
}

#[test]
fn a_context_may_borrow() {
    struct Frame<'a, 'b> {
        said: &'a mut Vec<&'b str>,
    }

    #[derive(CharacterState)]
    #[state(context = Frame<'_, '_>, update)]
    struct Talk;

    impl Talk {
        fn update(&mut self, frame: &mut Frame<'_, '_>) {
            frame.said.push("hello");
        }
    }

    state_machine! {
        machine Talker(frame: Frame<'_, '_>) { states { Talk } default Talk; }
    }

    let mut said = Vec::new();
    let mut talker = Talker::new(TalkerStates { talk: Talk }, &mut Frame { said: &mut said });
    talker.tick(&mut Frame { said: &mut said });
    assert_eq!(said, ["hello"]);
}

#[test]
fn a_generic_state_may_take_any_context_with_a_trait() {
    #[derive(CharacterState)]
    #[state(context = impl Write, on_enter)]
    struct Show<T: std::fmt::Display>(T);

    impl<T: std::fmt::Display> Show<T> {
        fn on_enter(&mut self, page: &mut impl Write) {
            write!(page, "{}", self.0).unwrap();
        }
    }

    state_machine! {
        machine Sign(page: String) { states { Word: Show<char>, Number: Show<u8> } default Word; }
    }

    let mut page = String::new();
    let mut sign = Sign::new(SignStates { word: Show('R'), number: Show(2) }, &mut page);
    sign.try_set(SignTarget::Number, &mut page);
    assert_eq!(page, "R2");
}
