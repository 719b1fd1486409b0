//! `State lasts(n)`.

use multistate::{CharacterState, state_machine};

use crate::support::{World, timeline};

#[derive(CharacterState)]
#[state(can_exit(never))]
struct Stun {
    #[state(default = 3)]
    length: u32,
}

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states {
            Stand: (),
            Stun lasts(self.stun.length),
            Blink: () lasts(0),
            Rage: () lasts(world.read("parent", 5)) {
                Roar: () lasts(world.read("leaf", 2)),
                Rush: (),
            }
        }
        timed by updates;
        default Stand;

        on tick { Roar => { world.note("arm") } }
        on finish { Roar => Rush }
    }
}

fn at(target: HeroTarget) -> (Hero, World) {
    (Hero::at(HeroStates::default(), target), World::default())
}

#[test]
fn it_ends_a_state_that_refuses_to_be_left() {
    let (mut hero, mut world) = at(HeroTarget::Stun);
    assert_eq!(timeline(&mut hero, &mut world, 5), "Stun*3 Stand*2");
}

#[test]
fn the_length_is_read_in_every_tick() {
    let (mut hero, mut world) = at(HeroTarget::Stun);
    timeline(&mut hero, &mut world, 2);
    hero.states_mut().stun.length = 6;
    assert_eq!(timeline(&mut hero, &mut world, 5), "Stun*4 Stand*1");
}

#[test]
fn lengths_are_read_outermost_first_and_before_the_arms() {
    let (mut hero, mut world) = at(HeroTarget::Roar);
    hero.tick(&mut world);
    assert_eq!(world.calls(), "parent leaf arm");
}

#[test]
fn a_parent_lasts_across_its_children() {
    let (mut hero, mut world) = at(HeroTarget::Roar);
    assert_eq!(timeline(&mut hero, &mut world, 6), "Roar*2 Rush*3 Stand*1");
}

#[test]
fn a_length_of_zero_ends_in_the_next_tick() {
    let (mut hero, mut world) = at(HeroTarget::Blink);
    assert_eq!(timeline(&mut hero, &mut world, 1), "Stand*1");
}

#[test]
fn a_long_step_cannot_jump_over_the_end() {
    let (mut hero, mut world) = at(HeroTarget::Stun);
    hero.tick_by(u32::MAX, &mut world);
    assert_eq!(timeline(&mut hero, &mut world, 1), "Stand*1");
}

#[test]
fn a_length_is_read_when_the_state_has_finished_and_not_once_the_machine_is_done() {
    state_machine! {
        machine Job(world: World) {
            #[derive(Default)]
            states { Work: () lasts(world.read("length", 9)) }
            timed;
            default Work;
            on Finish { _ => finish }
            on finish { _ => done }
        }
    }

    let mut world = World::default();
    let mut job = Job::new(JobStates::default(), &mut world);
    job.handle(JobEvent::Finish, &mut world);
    timeline(&mut job, &mut world, 3);
    assert_eq!(world.calls(), "length");
}
