//! What holds for every call on every machine, checked after each step of a long script.

use multistate::{Change, Outcome, state_machine};

use crate::support::probes::{Alive, Duck, Flip, Hurt, Jump, Run, Stand};
use crate::support::script::script;
use crate::support::{World, place};

state_machine! {
    /// Its arms chase each other, so a call that went on after one change would be caught.
    #[derive(Clone, Copy, Debug, PartialEq)]
    machine Hero(world: World) {
        #[derive(Default)]
        states { Alive { Run, Stand, Duck, Flip, Jump }, Hurt }
        auto multi Idle = [Run, Stand];
        multi Leap = [Flip, Jump];
        default Idle;

        on Press buffer(3) { Hurt => resume Alive, _ => Leap }
        on tick { Duck => Flip, Flip => Duck, Jump after(2) => finish }
        on finish { Jump => Duck }

        observe(change) { world.note_change("observe", change) }
    }
}

const GUARDS: [&str; 6] = [
    "Run.can_enter",
    "Flip.can_enter",
    "Jump.can_enter",
    "Duck.can_enter",
    "Run.can_exit",
    "Alive.can_exit",
];

/// Makes the call that `roll` picks, in a world where the guards that it picks say no.
fn play(hero: &mut Hero, roll: usize) -> (Outcome<Hero>, World) {
    let mut world = World::denying(&[GUARDS[roll / 8 % 6], GUARDS[roll / 48 % 6]]);
    let target = HeroTarget::ALL[roll / 288 % HeroTarget::ALL.len()];
    let outcome = match roll % 8 {
        0 => hero.try_set(target, &mut world),
        1 => hero.try_reset(target, &mut world),
        2 => hero.try_cancel(target, &mut world),
        3 => hero.force_set(target, &mut world),
        4 => hero.handle(HeroEvent::Press, &mut world),
        _ => hero.tick(&mut world).map_or(Outcome::Unchanged, Outcome::Changed),
    };
    (outcome, world)
}

struct Step {
    before: Hero,
    roll: usize,
    outcome: Outcome<Hero>,
    world: World,
    after: Hero,
}

fn steps() -> impl Iterator<Item = Step> {
    let mut hero = Hero::at(HeroStates::default(), HeroTarget::Idle);
    script(3000).map(move |roll| {
        let before = hero;
        let (outcome, world) = play(&mut hero, roll);
        Step { before, roll, outcome, world, after: hero }
    })
}

#[test]
fn one_call_returns_one_change_for_all_that_it_made() {
    for Step { before, outcome, world, after, .. } in steps() {
        let observed = world.calls().matches("observe").count();
        // Only the kept press can follow another change.
        let most = 1 + usize::from(before.is_buffering());
        assert!(observed <= most && (observed > 0) == outcome.is_changed(), "{observed}");
        match outcome.change() {
            Some(change) => assert_eq!(ends(change), (Some(before.current()), after.current())),
            None => assert_eq!(place(&before), place(&after)),
        }
    }
}

fn ends(change: Change<Hero>) -> (Option<HeroStateId>, HeroStateId) {
    (change.previous(), change.next())
}

#[test]
fn a_multi_is_never_the_current_state() {
    for multi in Hero::GRAPH.multis() {
        assert!(multi.name().parse::<HeroStateId>().is_err());
    }
    for change in steps().filter_map(|step| step.outcome.change()) {
        assert!(change.target().members().contains(&change.next()));
    }
}

#[test]
fn a_refusal_changes_nothing_and_asks_no_guard_twice() {
    let refused: Vec<_> = steps().filter(|step| step.outcome.is_refused()).collect();
    assert!(refused.len() > 100);
    for Step { before, world, after, .. } in refused {
        assert_eq!(before, after);
        let mut calls = world.changes();
        assert!(calls.iter().all(|call| call.contains(".can_")), "{calls:?}");
        calls.sort();
        assert!(calls.windows(2).all(|pair| pair[0] != pair[1]), "{calls:?}");
    }
}

#[test]
fn guards_are_asked_afresh() {
    let mut hero = Hero::at(HeroStates::default(), HeroTarget::Stand);
    assert!(hero.can_set(HeroTarget::Duck, &World::default()).is_ok());
    assert!(hero.try_set(HeroTarget::Duck, &mut World::denying(&["Duck"])).is_refused());
    assert!(hero.try_set(HeroTarget::Duck, &mut World::default()).is_changed());
}

#[test]
fn a_copy_replays_exactly_however_much_later() {
    for Step { mut before, roll, outcome, world, after } in steps().collect::<Vec<_>>() {
        assert_eq!(play(&mut before, roll), (outcome, world));
        assert_eq!(before, after);
    }
}

#[test]
fn a_machine_owns_no_heap_and_borrows_no_context() {
    // What is `Copy` cannot own an allocation, and `World` is not `Sync`.
    fn is_plain<T: Copy + Send + Sync + 'static>() -> bool {
        !std::mem::needs_drop::<T>()
    }
    assert!(is_plain::<Hero>());
    assert!(is_plain::<Outcome<Hero>>());
    assert!(is_plain::<multistate::Explanation<Hero>>());
}
