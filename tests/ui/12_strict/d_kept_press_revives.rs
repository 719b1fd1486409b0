//! A kept press that would cancel a death
//!
//! **Cause:** When a state finishes, kept events are tried before `on finish`. So a press in the last
//! frames of `Dying` would bring the hero back.
//!
//! **Mend:** Name that leaf in an earlier arm of the event.

multistate::state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Slash: () lasts(9), Dying: multistate_tests::Stun lasts(60) }
        timed by updates;
        strict;
        default Stand;
        on Attack buffer(8) { _ => Slash }
        on Parry buffer(8) { Dying => {}, _ => Stand }
        on Kill { _ => force Dying }
        on finish { Dying => done }
    }
}

fn main() {}
