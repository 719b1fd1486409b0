//! A livelock: two states hand over to each other for ever, once a resource has run out.

use multistate::state_machine;
use multistate_check::{Found, explore};

#[derive(Clone, Debug)]
pub(crate) struct Ammo {
    loaded: u8,
    spare: u8,
}

macro_rules! empty_gun {
    ($is_mended:tt) => {
        state_machine! {
            #[derive(Clone, Debug)]
            pub(super) machine Gun(ammo: Ammo) {
                #[derive(Default)]
                states { Ready: (), Eject: () lasts(2), Insert: () lasts(3) }
                timed;
                default Ready;

                #[derive(Clone, Debug)]
                enum GunEvent;
                on Trigger {
                    Ready if ammo.loaded > 0 => { ammo.loaded -= 1 }
                    Ready => Eject,
                    _ => {}
                }
                on finish {
                    Eject => Insert { ammo.loaded = std::mem::take(&mut ammo.spare) }
                    #[cfg($is_mended)]
                    Insert if ammo.spare == 0 => Ready,
                    #[cfg(not($is_mended))]
                    Insert if ammo.loaded == 0 => Eject,
                }
            }
        }

        pub(super) fn check() -> Found<Gun> {
            let gun = Gun::at(GunStates::default(), Gun::DEFAULT);
            explore(gun, Ammo { loaded: 1, spare: 1 }).events([GunEvent::Trigger]).run()
        }
    };
}
planted_and_mended!(empty_gun);

#[test]
fn the_last_reload_never_ends() {
    let moves = [&["Trigger"; 2][..], &["tick"; 5], &["Trigger"; 2]].concat();
    crate::assert_stuck(planted::check(), &moves, "can only ever be in Eject or Insert");
}
