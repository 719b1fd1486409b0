//! A guard who patrols, chases, is stunned, and then goes back to whatever he was doing.

use multistate::{CharacterState, state_machine};

#[derive(Clone, Debug)]
pub(crate) struct Senses {
    pub(crate) sees_thief: bool,
}

#[derive(CharacterState, Clone, Debug, Default)]
#[state(context = Senses, can_enter)]
pub(crate) struct Chase;

impl Chase {
    fn can_enter(&self, senses: &Senses) -> bool {
        senses.sees_thief
    }
}

/// A parent: its hooks run only when the guard comes to, or passes out.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(on_enter, on_exit)]
pub(crate) struct Awake;

impl Awake {
    fn on_enter(&mut self) {
        println!("   raises the lantern");
    }

    fn on_exit(&mut self) {
        println!("   drops the lantern");
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    pub(crate) machine Guard(senses: Senses) {
        #[derive(Default)]
        states {
            Awake { Patrol: (), Chase, Search: () }
            Stunned: (),
        }
        strict;
        default Patrol;

        on Blow { _ => reset Stunned }
        on tick {
            Patrol | Search => Chase,
            Chase if !senses.sees_thief => Search,
            Search after(5) => Patrol,
            Stunned after(3) => resume Awake,
        }

        #[derive(Clone, Copy, Debug)]
        enum GuardEvent;
    }
}

fn main() {
    let mut senses = Senses { sees_thief: false };
    let mut guard = Guard::new(GuardStates::default(), &mut senses);
    for tick in 0..20 {
        senses.sees_thief = (2..11).contains(&tick);
        if tick == 5 {
            guard.handle(GuardEvent::Blow, &mut senses);
            println!("{tick:2} {}", guard.current());
        }
        if let Some(change) = guard.tick(&mut senses) {
            println!("{tick:2} {}", change.next());
        }
    }
}
