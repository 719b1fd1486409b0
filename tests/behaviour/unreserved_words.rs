//! The optional words are not reserved, and nor are the methods of the features that a machine lacks.

#![expect(non_camel_case_types, reason = "only a name in lower case could be taken for a word")]

use multistate::{CharacterState, state_machine};

use crate::support::entered;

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
