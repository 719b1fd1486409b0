//! `on inner.Leaf`.

use multistate::state_machine;

use crate::support::probes::Run;
use crate::support::{World, entered};

state_machine! {
    machine Shield {
        #[derive(Default)]
        states { Whole: (), Cracked: (), Broken: () }
        default Whole;
        on Hit { Whole => Cracked, _ => reset Broken }
        on tick { Cracked after(3) => Whole }
    }
}

state_machine! {
    machine Knight(world: World) {
        #[derive(Default)]
        states { Guard: () runs(shield: Shield), Run }
        default Guard;

        on Hit { Guard => pass(shield), _ => {} }
        on shield.Whole { _ => { world.note("mended") } }
        on shield.Broken { _ => Run }
    }
}

fn hit(times: usize, world: &mut World) -> Knight {
    let mut knight = Knight::new(KnightStates::default(), world);
    for _ in 0..times {
        knight.handle(KnightEvent::Hit, world);
    }
    knight
}

#[test]
fn a_host_hears_of_a_leaf_in_the_pass_or_tick_that_entered_it_but_not_of_a_start() {
    let world = &mut World::default();
    let mut knight = hit(1, world);
    assert_eq!(world.calls(), "");
    knight.tick_by(3, world);
    knight.tick(world);
    assert_eq!(world.calls(), "mended");

    assert_eq!(entered(hit(1, world).handle(KnightEvent::Hit, world)), Some(KnightStateId::Run));
}

#[test]
fn news_whose_target_refused_waits_and_the_state_that_it_enters_gets_its_update() {
    let mut knight = hit(2, &mut World::denying(&["Run.can_enter"]));
    assert_eq!(knight.current(), KnightStateId::Guard);
    let world = &mut World::default();
    knight.tick(world);
    assert_eq!(world.calls(), "Run.can_enter Run.on_enter Run.update");
}

#[test]
fn waiting_news_ends_with_the_stay_of_its_host() {
    let mut knight = hit(2, &mut World::denying(&["Run.can_enter"]));
    knight.try_reset(KnightTarget::Guard, &mut World::default());
    assert_eq!(knight.tick(&mut World::default()), None);
}
