//! Machines that are more, or less, visible than their parts.

mod outer {
    pub(super) mod inner {
        use multistate::{CharacterState, state_machine};

        #[derive(Default)]
        struct Secret(u8);

        #[derive(CharacterState, Default)]
        #[state(context = Secret, on_enter)]
        struct Hidden;

        impl Hidden {
            fn on_enter(&mut self, secret: &mut Secret) {
                secret.0 += 1;
            }
        }

        state_machine! {
            pub machine Public(secret: Secret) {
                #[derive(Default)]
                states { Hidden }
                default Hidden;
                on Whisper(more: u8) buffer(1) { _ => { secret.0 += more } }
            }
        }

        pub(crate) fn started() -> (Public, u8) {
            let mut secret = Secret::default();
            let mut public = Public::new(PublicStates::default(), &mut secret);
            public.handle(PublicEvent::Whisper(2), &mut secret);
            (public, secret.0)
        }

        state_machine! { pub(crate) machine InCrate { states { Only: () } default Only; } }
        state_machine! { pub(super) machine InSuper { states { Only: () } default Only; } }
        state_machine! { pub(self) machine InSelf { states { Only: () } default Only; } }
        state_machine! {
            pub(in crate::places) machine InPath {
                states { #[cfg(test)] Only: () }
                default Only;
                on Poke buffer(1) { _ => wait }
            }
        }

        #[test]
        fn visible_in_its_own_module() {
            assert_eq!(InSelf::new(InSelfStates { only: () }).current(), InSelfStateId::Only);
        }
    }

    #[test]
    fn visible_in_the_parent_module() {
        let machine = inner::InSuper::new(inner::InSuperStates { only: () });
        assert_eq!(machine.current(), inner::InSuperStateId::Only);
    }
}

use outer::inner;

#[test]
fn a_public_machine_with_private_parts() {
    let (public, secret) = inner::started();
    assert_eq!((public.current(), secret), (inner::PublicStateId::Hidden, 3));
}

#[test]
fn visible_in_the_crate_or_a_path() {
    let in_crate = inner::InCrate::new(inner::InCrateStates { only: () });
    assert_eq!(in_crate.current(), inner::InCrateStateId::Only);

    let mut in_path = inner::InPath::new(inner::InPathStates { only: () });
    in_path.handle(inner::InPathEvent::Poke);
    assert!(in_path.is_buffering());
}
