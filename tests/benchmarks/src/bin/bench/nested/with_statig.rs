use multistate_benchmarks::world::Trail;
use statig::blocking::InitializedStateMachine;
use statig::prelude::*;

use super::Event;

pub struct Swimmer;

#[state_machine(initial = "State::walk()")]
impl Swimmer {
    #[superstate(entry_action = "enter_land", exit_action = "exit_land")]
    fn land() -> Outcome<State> {
        Super
    }

    #[action]
    fn enter_land(context: &mut Trail) {
        context.enter(1);
    }

    #[action]
    fn exit_land(context: &mut Trail) {
        context.exit(1);
    }

    #[superstate(superstate = "land", entry_action = "enter_foot", exit_action = "exit_foot")]
    fn foot() -> Outcome<State> {
        Super
    }

    #[action]
    fn enter_foot(context: &mut Trail) {
        context.enter(2);
    }

    #[action]
    fn exit_foot(context: &mut Trail) {
        context.exit(2);
    }

    #[superstate(superstate = "foot", entry_action = "enter_moving", exit_action = "exit_moving")]
    fn moving() -> Outcome<State> {
        Super
    }

    #[action]
    fn enter_moving(context: &mut Trail) {
        context.enter(3);
    }

    #[action]
    fn exit_moving(context: &mut Trail) {
        context.exit(3);
    }

    #[state(superstate = "moving", entry_action = "enter_walk", exit_action = "exit_walk")]
    fn walk(context: &mut Trail, event: &Event) -> Outcome<State> {
        // statig learns the context's type from a state that takes it.
        let _ = context;
        match event {
            Event::Faster => Transition(State::run()),
            Event::Slower => Transition(State::sit()),
            Event::Splash => Transition(State::dive()),
        }
    }

    #[action]
    fn enter_walk(context: &mut Trail) {
        context.enter(4);
    }

    #[action]
    fn exit_walk(context: &mut Trail) {
        context.exit(4);
    }

    #[state(superstate = "moving", entry_action = "enter_run", exit_action = "exit_run")]
    fn run(event: &Event) -> Outcome<State> {
        match event {
            Event::Faster => Transition(State::dive()),
            Event::Slower => Transition(State::walk()),
            _ => Handled,
        }
    }

    #[action]
    fn enter_run(context: &mut Trail) {
        context.enter(5);
    }

    #[action]
    fn exit_run(context: &mut Trail) {
        context.exit(5);
    }

    #[superstate(superstate = "foot", entry_action = "enter_resting", exit_action = "exit_resting")]
    fn resting() -> Outcome<State> {
        Super
    }

    #[action]
    fn enter_resting(context: &mut Trail) {
        context.enter(6);
    }

    #[action]
    fn exit_resting(context: &mut Trail) {
        context.exit(6);
    }

    #[state(superstate = "resting", entry_action = "enter_sit", exit_action = "exit_sit")]
    fn sit(event: &Event) -> Outcome<State> {
        match event {
            Event::Faster => Transition(State::walk()),
            Event::Splash => Transition(State::dive()),
            _ => Handled,
        }
    }

    #[action]
    fn enter_sit(context: &mut Trail) {
        context.enter(7);
    }

    #[action]
    fn exit_sit(context: &mut Trail) {
        context.exit(7);
    }

    #[superstate(entry_action = "enter_water", exit_action = "exit_water")]
    fn water() -> Outcome<State> {
        Super
    }

    #[action]
    fn enter_water(context: &mut Trail) {
        context.enter(8);
    }

    #[action]
    fn exit_water(context: &mut Trail) {
        context.exit(8);
    }

    #[superstate(superstate = "water", entry_action = "enter_under", exit_action = "exit_under")]
    fn under() -> Outcome<State> {
        Super
    }

    #[action]
    fn enter_under(context: &mut Trail) {
        context.enter(9);
    }

    #[action]
    fn exit_under(context: &mut Trail) {
        context.exit(9);
    }

    #[superstate(superstate = "under", entry_action = "enter_diving", exit_action = "exit_diving")]
    fn diving() -> Outcome<State> {
        Super
    }

    #[action]
    fn enter_diving(context: &mut Trail) {
        context.enter(10);
    }

    #[action]
    fn exit_diving(context: &mut Trail) {
        context.exit(10);
    }

    #[state(superstate = "diving", entry_action = "enter_dive", exit_action = "exit_dive")]
    fn dive(event: &Event) -> Outcome<State> {
        match event {
            Event::Slower => Transition(State::sit()),
            Event::Splash => Transition(State::run()),
            _ => Handled,
        }
    }

    #[action]
    fn enter_dive(context: &mut Trail) {
        context.enter(11);
    }

    #[action]
    fn exit_dive(context: &mut Trail) {
        context.exit(11);
    }
}

pub type Machine = InitializedStateMachine<Swimmer>;

swimmer!(
    Machine,
    Event,
    |trail| Swimmer.uninitialized_state_machine().init_with_context(trail),
    |self, event, trail| self.handle_with_context(&event, trail)
);
