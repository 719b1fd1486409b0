//! Machines and states that take no context.

use multistate::{CharacterState, Flow, Outcome, state_machine};

use crate::support::{World, entered, place};

/// Every hook, none with a context.
#[derive(CharacterState)]
#[state(can_enter, can_exit, can_stay, on_enter, on_exit, update)]
struct Lit {
    #[state(default = 2)]
    fuel: u32,
    is_burning: bool,
}

impl Lit {
    fn can_enter(&self) -> bool {
        self.fuel >= 2
    }

    fn can_exit(&self) -> bool {
        self.fuel == 0
    }

    fn can_stay(&self) -> bool {
        self.fuel > 0
    }

    fn on_enter(&mut self) {
        self.is_burning = true;
    }

    fn on_exit(&mut self) {
        self.is_burning = false;
    }

    fn update(&mut self) -> Flow {
        self.fuel -= 1;
        Flow::Continue
    }
}

state_machine! {
    machine Lamp {
        #[derive(Default)]
        states { Lit, Dark: (), Broken: () }
        auto multi Working = [Lit, Dark];
        default Working;

        on Drop buffer(self.lit.fuel + 1) { _ => Broken }
    }
}

#[test]
fn no_method_takes_a_context() {
    let mut lamp = Lamp::at(LampStates::default(), LampTarget::Broken);
    assert_eq!(lamp.can_set(LampTarget::Working), Ok(LampStateId::Lit));
    assert_eq!(lamp.can_set_any([LampTarget::Dark]), Some(LampStateId::Dark));
    assert_eq!(lamp.explain(LampTarget::Working).result(), Ok(LampStateId::Lit));
    assert_eq!(lamp.try_set_any([LampTarget::Broken]), Some(Outcome::Unchanged));
    assert_eq!(entered(lamp.try_set(LampTarget::Working)), Some(LampStateId::Lit));
    assert!(lamp.try_reset(LampTarget::Dark).is_refused());
    assert_eq!(lamp.try_reset_any([LampTarget::Dark]), None);
    assert!(lamp.try_cancel(LampTarget::Dark).is_changed());
    assert!(lamp.force_set(LampTarget::Broken).is_changed());
    assert_eq!(lamp.tick_by(5), None);
}

#[test]
fn the_time_of_a_buffer_may_read_the_states() {
    let mut lamp = Lamp::new(LampStates::default());
    assert_eq!(lamp.handle(LampEvent::Drop), Outcome::Buffered);
    let entered = [(); 3].map(|()| lamp.tick().map(|change| change.next()));
    assert_eq!(entered, [None, None, Some(LampStateId::Broken)]);
}

#[test]
fn a_state_with_no_context_fits_a_machine_that_has_one() {
    state_machine! {
        machine Torch(world: World) {
            #[derive(Default)]
            states { Lit, Dark: () }
            auto multi Working = [Lit, Dark];
            default Working;
        }
    }

    let mut world = World::default();
    let mut torch = Torch::new(TorchStates::default(), &mut world);
    for (expected, is_burning) in [("Lit", true), ("Lit", true), ("Dark", false)] {
        torch.tick(&mut world);
        assert_eq!(place(&torch), format!("{expected} in Working"));
        assert_eq!(torch.states().lit.is_burning, is_burning);
    }
}
