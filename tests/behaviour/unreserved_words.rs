//! The optional words are not reserved, and nor are the methods of the features that a machine lacks.

#![expect(non_camel_case_types, reason = "only a name in lower case could be taken for a word")]

use multistate::{CharacterState, state_machine};

use crate::support::entered;

#[test]
fn a_leaf_called_done_or_pass_wins() {
    state_machine! {
        machine Exam(marks: u8) {
            #[derive(Default)]
            states { Sit: (), done: (), pass: () }
            default Sit;
            on Next { Sit => done { *marks += 1 } done => pass, pass => reset done }
        }
    }

    let mut marks = 0;
    let mut exam = Exam::new(ExamStates::default(), &mut marks);
    let leaves =
        [(); 3].map(|()| entered(exam.handle(ExamEvent::Next, &mut marks)).unwrap().name());
    assert_eq!((leaves, marks), (["done", "pass", "done"], 1));
}

#[test]
fn so_does_a_multi() {
    state_machine! {
        machine Exam {
            #[derive(Default)]
            states { Sit: (), Leave: () }
            multi done = [Leave];
            multi pass = [Sit];
            default Sit;
            on Next { pass => done, done => pass }
        }
    }

    let mut exam = Exam::new(ExamStates::default());
    let targets = [(); 2].map(|()| exam.handle(ExamEvent::Next).change().unwrap().target().name());
    assert_eq!(targets, ["done", "pass"]);
}

#[test]
fn a_leaf_with_data_called_pass_wins_too() {
    state_machine! {
        machine Exam {
            #[derive(Default)]
            states { Sit: (), pass(u8): () }
            default Sit;
            on Mark(mark: u8) { _ => pass(mark) }
        }
    }

    let mut exam = Exam::new(ExamStates::default());
    exam.handle(ExamEvent::Mark(7));
    assert_eq!(exam.pass_data(), Some(&7));
}

#[test]
fn every_optional_word_can_name_a_state_its_type_and_an_event() {
    macro_rules! check {
        ($($word:ident)*) => {$({
            #[derive(CharacterState, Default)]
            struct $word;

            state_machine! {
                machine Sample {
                    #[derive(Default)]
                    states { Other: $word, $word }
                    multi List = [$word];
                    default List;
                    on $word buffer(1) { Other => $word, $word => Other }
                    on tick { $word after(1) => Other }
                }
            }

            let mut sample = Sample::new(SampleStates::default());
            sample.tick();
            let leaf = entered(sample.handle(SampleEvent::$word));
            assert_eq!(leaf.map(|leaf| leaf.name()), Some(stringify!($word)));
        })*};
    }
    check!(lasts cooldown runs pause with during every apart best random margin sequence);
    check!(events strict settings by updates once);
}

#[test]
fn an_inner_machine_may_be_called_pause_or_with() {
    state_machine! {
        machine Clock { #[derive(Default)] states { Going: () } timed; default Going; }
    }
    state_machine! {
        machine Host {
            #[derive(Default)]
            states { Both: () runs(pause: Clock, pause with: Clock) }
            default Both;
        }
    }

    let mut host = Host::new(HostStates::default());
    host.tick();
    assert_eq!((host.states().pause.elapsed(), host.states().with.elapsed()), (1, 1));
}

#[test]
fn a_machine_without_a_feature_leaves_its_methods_and_types_to_the_user() {
    state_machine! {
        machine Plain { #[derive(Default)] states { Idle: () } timed; default Idle; }
    }

    struct PlainCooldowns(&'static str);

    macro_rules! own {
        ($($method:ident)*) => {
            impl Plain {
                $(fn $method(&self) -> PlainCooldowns { PlainCooldowns(stringify!($method)) })*
            }
            $(assert_eq!(Plain::new(PlainStates::default()).$method().0, stringify!($method));)*
        };
    }
    own!(seed following is_done cooldowns cooldowns_mut idle_data idle_data_mut start);
}
