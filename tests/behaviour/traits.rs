//! Code that is generic over the public traits, run on machines with and without a context.

use std::collections::{BTreeSet, HashSet};

use multistate::{Buffering, Drive, Id, Machine, Outcome, Target, Timed, state_machine};

use crate::support::probes::{Hurt, Run, Stand};
use crate::support::{World, entered};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Run, Stand, Hurt }
        auto multi Idle = [Run, Stand];
        default Idle;
        timed;

        on Press buffer(9) { _ => wait }
    }
}

state_machine! {
    machine Door {
        #[derive(Default)]
        states { Open: (), Shut: () }
        default Shut;
        timed;

        on Knock buffer(9) { _ => wait }
    }
}

fn names<I: Id>() -> Vec<&'static str> {
    for (index, &id) in I::ALL.iter().enumerate() {
        assert_eq!((id.index(), I::from_index(index)), (index, Some(id)));
        assert_eq!(id.to_string().parse(), Ok(id));
    }
    assert_eq!(I::from_index(I::ALL.len()), None);
    assert!(I::ALL.iter().collect::<BTreeSet<_>>().into_iter().eq(I::ALL));
    assert_eq!(I::ALL.iter().collect::<HashSet<_>>().len(), I::ALL.len());
    I::ALL.iter().map(|id| id.name()).collect()
}

#[test]
fn id_lists_and_converts_both_kinds_of_name() {
    assert_eq!(names::<HeroStateId>(), ["Run", "Stand", "Hurt"]);
    assert_eq!(names::<HeroTarget>(), ["Run", "Stand", "Hurt", "Idle"]);
}

#[test]
fn target_gives_candidates() {
    fn reaching<T: Target>(leaf: T::StateId) -> Vec<T> {
        T::ALL.iter().copied().filter(|target| target.members().contains(&leaf)).collect()
    }
    assert_eq!(reaching::<HeroTarget>(HeroStateId::Run), [HeroTarget::Run, HeroTarget::Idle]);
}

#[test]
fn machine_reads_without_a_context() {
    fn status<M: Machine<States: Default>>(target: M::Target) -> String {
        let machine = M::at(M::States::default(), target);
        let (name, leaf, watcher) = (M::GRAPH.name(), machine.current(), machine.watching());
        let (priority, speed) = (machine.priority(), machine.movement_speed_multiplier());
        format!("{name} {leaf} {watcher:?} {priority} {speed} {}", machine.is_finished())
    }
    assert_eq!(status::<Hero>(HeroTarget::Run), "Hero Run None 2 1 false");
    assert_eq!(status::<Hero>(HeroTarget::Idle), "Hero Stand Some(Idle) 0 0 false");
    assert_eq!(status::<Door>(DoorTarget::Open), "Door Open None 0 0 false");
}

fn visit_every_leaf<M: Drive<C, States: Default>, C>(context: &mut C) {
    let mut machine = M::new(M::States::default(), context);
    assert!(M::DEFAULT.members().contains(&machine.current()));
    for &leaf in M::StateId::ALL {
        assert_eq!(machine.can_set(leaf, context), Ok(leaf));
        assert_eq!(machine.can_set_any([leaf], context), Some(leaf));
        assert_eq!(machine.explain(leaf, context).result(), Ok(leaf));
        assert_eq!(entered(machine.force_set(leaf, context)), Some(leaf));
        assert_eq!(machine.try_set(leaf, context), Outcome::Unchanged);
        assert_eq!(machine.try_set_any([leaf], context), Some(Outcome::Unchanged));
        assert_eq!(entered(machine.try_reset(leaf, context)), Some(leaf));
        assert_eq!(machine.try_reset_any([leaf], context).and_then(entered), Some(leaf));
        assert_eq!(entered(machine.try_cancel(leaf, context)), Some(leaf));
    }
}

#[test]
fn drive_changes_any_machine() {
    visit_every_leaf::<Hero, _>(&mut World::default());
    visit_every_leaf::<Door, _>(&mut ());
}

#[test]
fn drive_asks_the_same_guards_as_the_inherent_methods() {
    let mut hero = Hero::at(HeroStates::default(), HeroTarget::Hurt);
    let mut world = World::denying(&["Hurt.can_exit", "Run.can_enter"]);
    Drive::try_set(&mut hero, HeroTarget::Run, &mut world);
    Drive::try_reset(&mut hero, HeroTarget::Hurt, &mut world);
    Drive::try_cancel(&mut hero, HeroTarget::Run, &mut world);
    Drive::force_set(&mut hero, HeroTarget::Run, &mut world);
    assert_eq!(
        world.calls(),
        "Hurt.can_exit(Run) Hurt.can_exit(Hurt) Run.can_enter Hurt.on_exit Run.on_enter"
    );
}

#[test]
fn timed_and_buffering_combine_with_drive() {
    fn wait<M: Drive<C, States: Default> + Timed + Buffering, C>(event: M::Event, context: &mut C) {
        let mut machine = M::new(M::States::default(), context);
        assert_eq!(machine.handle(event, context), Outcome::Buffered);
        machine.tick(context);
        machine.tick_by(4, context);
        assert_eq!((machine.elapsed(), machine.is_buffering()), (5, true));
        machine.clear_buffer();
        assert!(!machine.is_buffering());
    }
    wait::<Hero, _>(HeroEvent::Press, &mut World::default());
    wait::<Door, _>(DoorEvent::Knock, &mut ());
}

#[test]
fn generic_code_can_validate_the_states() {
    fn mend(machine: &mut impl multistate::Machine) {
        machine.validate();
    }

    use multistate::platformer::{Player, PlayerStates};
    let mut player = Player::at(PlayerStates::default(), Player::DEFAULT);
    player.states_mut().wall_slide.angle = 200.0;
    mend(&mut player);
    assert_eq!(player.states().wall_slide.angle, 90.0);
}
