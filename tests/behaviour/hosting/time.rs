//! Time, dice and sequences across the boundary of a host.

use multistate::{CharacterState, Timing, state_machine};

use crate::support::World;

#[derive(CharacterState, Default)]
#[state(context = World, can_exit(time), on_exit(time))]
struct Swing;

impl Swing {
    fn can_exit(&self, world: &World, time: Timing) -> bool {
        world.ask(&format!("can_exit({}+{})", time.elapsed(), time.step()))
    }

    fn on_exit(&mut self, world: &mut World, time: Timing) {
        world.note(&format!("on_exit({}+{})", time.elapsed(), time.step()));
    }
}

state_machine! {
    machine Melee(world: World) {
        #[derive(Default)]
        states { Armed: () { Left: Swing, Right: Swing }, Rest: () cooldown(9) }
        timed(time);
        sequence Combo = [Left, Right];
        random multi Either = [Left, Right];
        default Combo;

        on Skip buffer(5) { _ if time.step() == 0 => finish, _ => wait }
        on tick { Armed after(6) => Rest }
    }
}

state_machine! {
    machine Ogre(world: World) {
        #[derive(Default)]
        states { Fight: () runs(melee: Melee), Flee: () }
        default Fight;

        on Skip buffer(5) { Fight if world.ask("listening") => pass(melee), _ => wait }
        on Retire { _ => done }
        on tick { Fight if !world.ask("brave") => Flee }
    }
}

fn fighting() -> (Ogre, World) {
    (Ogre::new(OgreStates::default(), &mut World::default()), World::default())
}

#[test]
fn a_stop_in_a_tick_sees_the_inner_clock_and_no_step() {
    let (mut ogre, mut world) = fighting();
    ogre.tick_by(2, &mut World::default());
    world.deny(&["brave"]);
    ogre.tick_by(3, &mut world);
    assert_eq!(world.calls(), "brave can_exit(2+0) on_exit(2+0)");
}

#[test]
fn an_event_that_is_passed_in_a_tick_has_no_step_either() {
    let (mut ogre, mut world) = fighting();
    ogre.handle(OgreEvent::Skip, &mut World::denying(&["listening"]));
    ogre.tick_by(3, &mut world);
    assert_eq!(ogre.states().melee.current(), MeleeStateId::Right);
}

#[test]
fn a_machine_between_two_steps_is_still_asked() {
    let (mut ogre, mut world) = fighting();
    world.deny(&["can_exit"]);
    ogre.handle(OgreEvent::Skip, &mut world);
    assert!(ogre.can_set(OgreTarget::Flee, &world).is_err());

    ogre.tick(&mut world);
    ogre.handle(OgreEvent::Skip, &mut world);
    assert!(ogre.can_set(OgreTarget::Flee, &world).is_ok());
}

#[test]
fn a_start_restarts_the_clocks_of_parents() {
    let (mut ogre, mut world) = fighting();
    ogre.tick_by(5, &mut world);
    ogre.try_reset(OgreTarget::Fight, &mut world);
    ogre.tick_by(5, &mut world);
    assert_eq!(ogre.states().melee.current(), MeleeStateId::Left);
}

#[test]
fn a_start_keeps_the_dice() {
    let draws = |restarts: bool| {
        let (mut ogre, mut world) = fighting();
        ogre.seed(5);
        [(); 32].map(|()| {
            if restarts {
                ogre.try_reset(OgreTarget::Fight, &mut world);
            }
            let outcome = ogre.states_mut().melee.try_reset(MeleeTarget::Either, &mut world);
            outcome.change().unwrap().next()
        })
    };
    assert_eq!(draws(true), draws(false));
    assert!(
        draws(true).contains(&MeleeStateId::Left) && draws(true).contains(&MeleeStateId::Right)
    );
}

#[test]
fn under_a_host_that_is_done_only_cooldowns_count() {
    let (mut ogre, mut world) = fighting();
    ogre.states_mut().melee.cooldowns_mut().rest = 9;
    ogre.handle(OgreEvent::Retire, &mut world);
    ogre.tick_by(7, &mut world);
    let melee = &ogre.states().melee;
    assert_eq!((melee.cooldowns().rest, melee.elapsed()), (2, 0));
}
