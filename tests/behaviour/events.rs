//! Which arm an event runs, and what its code can reach.

use multistate::{CharacterState, Outcome, state_machine};

use crate::support::probes::{Duck, Flip, Hurt, Jump, Stand};
use crate::support::{World, entered};

#[derive(CharacterState, Default)]
#[state(context = World, on_enter)]
struct Talk {
    lines: Vec<String>,
}

impl Talk {
    fn on_enter(&mut self, world: &mut World) {
        world.note(&self.lines.join("+"));
    }
}

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Stand, Duck, Flip, Jump, Hurt, Talk }
        multi Leap = [Flip, Jump];
        default Stand;

        on Press {
            Stand if world.ask("first") => Duck,
            Stand if world.ask("second") => Jump,
            Leap | Duck => { world.note("block") }
            Hurt after(3) if world.ask("late") => finish,
            _ => {}
        }
        on Say(line: String, times: usize) {
            _ if line.is_empty() || self.talk.lines.contains(&line) => {}
            _ => reset Talk {
                if times == 0 {
                    return;
                }
                self.talk.lines.extend(vec![line; times]);
            }
        }
    }
}

fn start(target: HeroTarget, denied: &[&'static str]) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::denying(denied))
}

#[test]
fn conditions_are_asked_in_order_up_to_the_first_that_holds() {
    let (mut hero, mut world) = start(HeroTarget::Stand, &["first"]);
    assert_eq!(entered(hero.handle(HeroEvent::Press, &mut world)), Some(HeroStateId::Jump));
    assert_eq!(
        world.calls(),
        "first second Stand.can_exit(Jump) Jump.can_enter Stand.on_exit Jump.on_enter"
    );
}

#[test]
fn the_first_arm_that_holds_decides_even_if_its_target_refuses() {
    let (mut hero, mut world) = start(HeroTarget::Stand, &["Duck.can_enter"]);
    assert!(hero.handle(HeroEvent::Press, &mut world).is_refused());
    assert_eq!(world.calls(), "first Stand.can_exit(Duck) Duck.can_enter");
}

#[test]
fn a_multi_in_a_pattern_stands_for_its_leaves_and_a_lone_block_changes_nothing() {
    for leaf in [HeroTarget::Flip, HeroTarget::Jump, HeroTarget::Duck] {
        let (mut hero, mut world) = start(leaf, &[]);
        assert_eq!(hero.handle(HeroEvent::Press, &mut world), Outcome::Unchanged);
        assert_eq!(world.calls(), "block");
    }
}

#[test]
fn after_holds_from_exactly_its_time_and_finish_only_marks_the_state() {
    let (mut hero, mut world) = start(HeroTarget::Hurt, &[]);
    hero.tick_by(2, &mut world);
    hero.handle(HeroEvent::Press, &mut world);
    assert!(!hero.is_finished());

    hero.tick(&mut world);
    assert_eq!(hero.handle(HeroEvent::Press, &mut world), Outcome::Unchanged);
    assert_eq!((hero.current(), hero.is_finished()), (HeroStateId::Hurt, true));
    assert_eq!(world.calls(), "Hurt.update Hurt.update late");
}

#[test]
fn a_block_owns_the_payload_and_hands_it_to_the_state_before_it_is_entered() {
    let (mut hero, mut world) = start(HeroTarget::Stand, &[]);
    hero.handle(HeroEvent::Say("ho".into(), 2), &mut world);
    assert_eq!(world.calls(), "Stand.can_exit(Talk) Stand.on_exit ho+ho");
}

#[test]
fn a_condition_reads_the_payload_and_the_states() {
    let (mut hero, mut world) = start(HeroTarget::Stand, &[]);
    let mut say = |line: &str| hero.handle(HeroEvent::Say(line.into(), 1), &mut world).is_changed();
    assert_eq!(["", "hi", "hi", "bye"].map(&mut say), [false, true, false, true]);
}

#[test]
fn returning_from_a_block_does_not_abandon_the_change() {
    let (mut hero, mut world) = start(HeroTarget::Stand, &[]);
    let outcome = hero.handle(HeroEvent::Say("ho".into(), 0), &mut world);
    assert_eq!((entered(outcome), hero.current()), (Some(HeroStateId::Talk), HeroStateId::Talk));
    assert!(hero.states().talk.lines.is_empty());
}
