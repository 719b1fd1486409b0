//! A gun with a soft-lock that play-testers would seldom meet. The checker tells how to get there.
//!
//! `cargo run -p multistate-check --example reload`

use multistate::{CharacterState, state_machine};
use multistate_check::explore;

#[derive(Clone, Debug)]
struct Ammo {
    loaded: u8,
    spare: u8,
}

/// It cannot be left until the gun is loaded.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Ammo, can_exit)]
struct Reload;

impl Reload {
    fn can_exit(&self, ammo: &Ammo) -> bool {
        ammo.loaded > 0
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Gun(ammo: Ammo) {
        #[derive(Default)]
        states { Ready: (), Reload }
        strict;
        default Ready;

        #[derive(Clone, Debug)]
        enum GunEvent;
        on Trigger {
            Ready if ammo.loaded > 0 => { ammo.loaded -= 1 }
            Ready if ammo.spare > 0 => Reload,
            _ => {}
        }
        on tick {
            Reload after(20) if ammo.spare > 0 => { (ammo.loaded, ammo.spare) = (1, ammo.spare - 1) }
            Reload after(20) => Ready,
        }
    }
}

fn main() {
    let mut ammo = Ammo { loaded: 1, spare: 2 };
    let gun = Gun::new(GunStates::default(), &mut ammo);
    let found = explore(gun, ammo)
        .events([GunEvent::Trigger])
        .vary("a thief takes the spare rounds", |ammo| ammo.spare = 0)
        .run();
    println!("{found}");
}
