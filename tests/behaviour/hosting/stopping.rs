//! What an inner machine may refuse when its host is left, and what its hooks see.

use multistate::{Cause, Change, CharacterState, Machine, state_machine};

use super::hero::{HeroTarget as To, having_entered};
use crate::support::{World, cause};

#[test]
fn one_that_refuses_keeps_the_host_unless_that_is_cancelled() {
    let (mut hero, mut world) = having_entered(To::Stand);
    world.deny(&["Ground.can_exit"]);
    assert_eq!(cause(hero.try_set(To::Hurt, &mut world)), Some(Cause::CannotExit));
    assert!(!world.calls().contains("on_exit"));
    assert!(hero.try_cancel(To::Hurt, &mut world).is_changed());
}

#[test]
fn explain_names_the_inner_state_that_refuses() {
    let (hero, _) = having_entered(To::Stand);
    let why = hero.explain(To::Hurt, &World::denying(&["Ground.can_exit"]));
    let hurt = why.candidates().next().unwrap();
    assert_eq!((hurt.refused_by(), hurt.refused_in()), (Some("Ground"), Some("legs")));
    assert_eq!(
        why.to_string(),
        "Hurt from Stand: refused\n  1. Hurt  no: Ground.can_exit, in legs"
    );
}

#[test]
fn one_whose_state_has_finished_is_not_asked_but_is_stopped() {
    let (mut hero, mut world) = having_entered(To::Jump);
    world.finishing = Some("Fall");
    hero.tick(&mut world);
    world.forget();
    hero.try_set(To::Hurt, &mut world);
    assert_eq!(
        world.calls(),
        "Jump.can_exit(Hurt) Fall.on_exit Jump.on_exit Hurt.on_enter observe"
    );
}

#[test]
fn a_stop_sees_the_inner_leaf_and_the_outer_priority_and_a_start_no_previous() {
    let (mut hero, mut world) = having_entered(To::Jump);
    hero.try_set(To::Hurt, &mut world);
    hero.force_set(To::Jump, &mut world);
    let mut seen = world.changes();
    seen.retain(|call| call.starts_with("Fall"));
    assert_eq!(
        seen,
        [
            "Fall.can_exit(Fall): Fall to Fall for Fall, priority 9",
            "Fall.on_exit: Fall to Fall for Fall, priority 9",
            "Fall.on_enter: nothing to Fall for Fall, priority 0",
        ]
    );
}

#[test]
fn is_stop_tells_a_stop_from_a_re_entry() {
    #[derive(CharacterState, Default)]
    #[state(on_exit(change))]
    struct Lamp(Vec<bool>);

    impl Lamp {
        fn on_exit(&mut self, change: Change<impl Machine>) {
            self.0.push(change.is_stop());
        }
    }

    state_machine! {
        machine Inner { #[derive(Default)] states { Lamp } default Lamp; }
    }
    state_machine! {
        machine Outer { #[derive(Default)] states { Lamp runs(inner: Inner) } default Lamp; }
    }

    let mut outer = Outer::new(OuterStates::default());
    outer.states_mut().inner.try_reset(InnerTarget::Lamp);
    outer.try_reset(OuterTarget::Lamp);
    assert_eq!(outer.states().inner.states().lamp.0, [false, true]);
    assert_eq!(outer.states().lamp.0, [false]);
}

#[test]
fn the_cooldowns_of_a_pausing_machine_stand_still_only_while_it_can_go_on() {
    multistate::state_machine! {
        machine Diver {
            #[derive(Default)]
            states { Swim: (), Harpoon: () cooldown(60) }
            initial Harpoon;
            default Swim;
            on tick { Harpoon after(5) => finish }
        }
    }
    multistate::state_machine! {
        machine Dive {
            #[derive(Default)]
            states { Playing: () runs(pause diver: Diver), Paused: () }
            default Playing;
            on Escape { _ => Paused }
        }
    }
    multistate::state_machine! {
        machine Game {
            #[derive(Default)]
            states { InDive: () runs(dive: Dive), Title: () }
            default InDive;
            on Escape { InDive => pass(dive), Title => {} }
            on Quit { _ => Title }
        }
    }
    let mut game = Game::new(GameStates::default());
    game.tick_by(5);
    let cooldowns = [GameEvent::Escape, GameEvent::Quit].map(|event| {
        game.handle(event);
        game.tick_by(10);
        game.states().dive.states().diver.cooldowns().harpoon
    });
    assert_eq!(cooldowns, [60, 50]);
}
