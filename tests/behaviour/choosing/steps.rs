//! How a `sequence` goes from step to step.

use multistate::{CharacterState, Outcome, state_machine};

use crate::support::probes::{Air, Duck, Fall, Flip, Jump, Stand};
use crate::support::{World, entered, timeline};

#[derive(CharacterState, Default)]
#[state(context = World, can_enter(once))]
struct InReach;

impl InReach {
    fn can_enter(&self, world: &World) -> bool {
        world.ask("in reach")
    }
}

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states {
            Stand,
            Duck,
            Air { Jump, Flip },
            Fall,
            Sulk: (),
            Slam: InReach cooldown(9) { Raise: (), Pound: () },
            Fists: InReach cooldown(9) { Guard: (), Jab: (), Hook: () },
            Brief: () lasts(2) { Blink: (), Wink: () },
        }
        timed by updates;
        default Stand;

        multi Leap = [Flip, Jump];
        sequence Vault = [Duck, Leap, Fall];
        sequence Bounce = [Jump, Fall];
        sequence Crush = [Raise, Pound];
        sequence Combo = [Jab, Hook];
        sequence Flirt = [Blink, Wink];

        on Skip { _ => finish }
        on finish { _ if !world.ask("content") => Sulk }
    }
}

use HeroTarget as To;

fn at(target: To) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::default())
}

fn skip(hero: &mut Hero, world: &mut World) -> &'static str {
    hero.handle(HeroEvent::Skip, world);
    hero.tick(world);
    hero.current().name()
}

#[test]
fn each_step_gives_way_to_the_next_and_the_last_to_the_default() {
    let (mut hero, mut world) = at(To::Vault);
    assert_eq!([(); 3].map(|()| skip(&mut hero, &mut world)), ["Flip", "Fall", "Stand"]);
    assert_eq!(hero.following(), None);
}

#[test]
fn the_next_step_is_aimed_at_as_cancel_does_with_the_sequence_as_target() {
    let (mut hero, _) = at(To::Vault);
    let mut world = World::denying(&["Flip.can_enter"]);
    hero.handle(HeroEvent::Skip, &mut world);
    let change = hero.tick(&mut world).unwrap();
    assert_eq!((change.next(), change.target()), (HeroStateId::Jump, To::Vault));
    assert_eq!(
        world.calls(),
        "Air.can_enter Flip.can_enter Air.can_enter Jump.can_enter \
         Duck.on_exit Air.on_enter Jump.on_enter Air.update Jump.update"
    );
}

#[test]
fn on_finish_and_the_default_follow_a_refused_step() {
    assert_eq!(skip(&mut at(To::Vault).0, &mut World::denying(&["Air"])), "Stand");
    let denied = ["Air", "content", "Duck.can_exit"];
    assert_eq!(skip(&mut at(To::Vault).0, &mut World::denying(&denied)), "Sulk");
}

#[test]
fn on_finish_is_not_tried_between_steps() {
    let (mut hero, mut world) = (at(To::Bounce).0, World::denying(&["content"]));
    assert_eq!([(); 2].map(|()| skip(&mut hero, &mut world)), ["Fall", "Sulk"]);
}

#[test]
fn there_is_no_hole_between_steps() {
    let (mut hero, mut world) =
        (at(To::Bounce).0, World::denying(&["Jump.can_exit", "Fall.can_exit"]));
    hero.handle(HeroEvent::Skip, &mut world);
    assert!(hero.try_set(To::Stand, &mut world).is_refused());
    assert_eq!(hero.try_set(To::Bounce, &mut world), Outcome::Unchanged);
    assert_eq!(hero.try_set(To::Jump, &mut world), Outcome::Unchanged);

    hero.tick(&mut world);
    hero.handle(HeroEvent::Skip, &mut world);
    assert_eq!(entered(hero.try_set(To::Bounce, &mut world)), Some(HeroStateId::Jump));
}

#[test]
fn a_leaf_that_updates_to_its_end_leads_on_and_a_parent_ends_the_sequence() {
    for (finishing, leaves) in [("Jump", "Jump*1 Fall*1"), ("Air", "Jump*1 Stand*1")] {
        let (mut hero, mut world) = at(To::Bounce);
        world.finishing = Some(finishing);
        assert_eq!(timeline(&mut hero, &mut world, 2), leaves);
    }
}

#[test]
fn a_parent_that_has_lasted_ends_the_sequence() {
    let (mut hero, mut world) = at(To::Flirt);
    assert_eq!(timeline(&mut hero, &mut world, 3), "Blink*2 Stand*1");
}

#[test]
fn starting_again_re_enters_a_parent_that_is_nothing_but_the_sequence() {
    let (mut hero, mut world) = at(To::Crush);
    assert_eq!(skip(&mut hero, &mut world), "Pound");
    let why = hero.explain(To::Crush, &world).candidates().next().unwrap();
    assert_eq!(why.refused_by(), Some("Slam"));
    assert!(hero.try_reset(To::Crush, &mut world).is_refused());
}

#[test]
fn that_asks_its_range_check_and_runs_none_of_its_hooks() {
    state_machine! {
        machine Boss(world: World) {
            #[derive(Default)]
            states { Idle: (), Reach: InReach { Air { Raise: (), Pound: () } } }
            sequence Crush = [Raise, Pound];
            default Idle;
        }
    }

    let (mut boss, mut world) = (Boss::at(Default::default(), BossTarget::Crush), World::default());
    assert!(boss.try_reset(BossTarget::Crush, &mut world).is_changed());
    assert_eq!(world.calls(), "in reach Air.can_enter");
}

#[test]
fn it_does_not_re_enter_a_parent_that_has_other_leaves() {
    let (mut hero, mut world) = (at(To::Guard).0, World::denying(&["in reach"]));
    assert_eq!(entered(hero.try_set(To::Combo, &mut world)), Some(HeroStateId::Jab));
}

#[test]
fn a_leafs_cooldown_spaces_out_its_sequences_and_not_its_repeats_in_one() {
    multistate::state_machine! {
        machine Boxer {
            #[derive(Default)]
            states { Guard: (), Jab: () lasts(4) cooldown(60), Rest: () lasts(6) }
            timed by updates;
            sequence Flurry = [Jab, Jab, Rest, Jab];
            default Guard;
            on tick { Guard => Flurry }
        }
    }
    let mut boxer = Boxer::new(BoxerStates::default());
    let changes = (0..80).filter_map(|frame| Some(format!("{frame} {}", boxer.tick()?.next())));
    assert_eq!(
        Vec::from_iter(changes),
        ["0 Jab", "4 Jab", "8 Rest", "14 Jab", "18 Guard", "78 Jab"]
    );
}
