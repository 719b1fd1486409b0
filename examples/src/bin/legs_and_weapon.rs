//! Two machines on one character. The weapon reads the legs, because they are its context.

use multistate::{CharacterState, state_machine};

state_machine! {
    pub(crate) machine Legs {
        #[derive(Default)]
        states { Stand: (), Walk: (), Sprint: () }
        default Stand;

        on Faster { Stand => Walk, _ => Sprint }
        on Halt { _ => Stand }
    }
}

#[derive(CharacterState, Default)]
#[state(context = Legs, can_enter)]
pub(crate) struct Aimed;

impl Aimed {
    fn can_enter(&self, legs: &Legs) -> bool {
        legs.current() == LegsStateId::Stand
    }
}

#[derive(CharacterState, Default)]
#[state(context = Legs, can_enter)]
pub(crate) struct AtHip;

impl AtHip {
    fn can_enter(&self, legs: &Legs) -> bool {
        legs.current() != LegsStateId::Sprint
    }
}

state_machine! {
    pub(crate) machine Weapon(legs: Legs) {
        #[derive(Default)]
        states { Aimed, AtHip, Lowered: () }
        auto multi Carried = [Aimed, AtHip, Lowered];
        default Carried;
    }
}

fn main() {
    let mut legs = Legs::new(LegsStates::default());
    let mut weapon = Weapon::new(WeaponStates::default(), &mut legs);
    for event in [LegsEvent::Faster, LegsEvent::Faster, LegsEvent::Halt] {
        legs.handle(event);
        legs.tick();
        weapon.tick(&mut legs);
        println!("legs {:6}  weapon {}", legs.current(), weapon.current());
    }
}
