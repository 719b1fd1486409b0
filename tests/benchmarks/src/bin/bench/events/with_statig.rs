use multistate_benchmarks::world::Counts;
use statig::blocking::InitializedStateMachine;
use statig::prelude::*;

use super::Event;

pub struct Player;

#[state_machine(initial = "State::empty()")]
impl Player {
    #[state]
    fn empty(context: &mut Counts, event: &Event) -> Outcome<State> {
        match event {
            Event::OpenClose => count(&mut context[2], State::open()),
            Event::Detected => count(&mut context[8], State::stopped()),
            _ => Handled,
        }
    }

    #[state]
    fn open(context: &mut Counts, event: &Event) -> Outcome<State> {
        match event {
            Event::OpenClose => count(&mut context[1], State::empty()),
            _ => Handled,
        }
    }

    #[state]
    fn stopped(context: &mut Counts, event: &Event) -> Outcome<State> {
        match event {
            Event::Play => count(&mut context[0], State::playing()),
            Event::OpenClose => count(&mut context[3], State::open()),
            _ => Handled,
        }
    }

    #[state]
    fn playing(context: &mut Counts, event: &Event) -> Outcome<State> {
        match event {
            Event::OpenClose => count(&mut context[4], State::open()),
            Event::Stop => count(&mut context[6], State::stopped()),
            Event::Pause => count(&mut context[9], State::paused()),
            _ => Handled,
        }
    }

    #[state]
    fn paused(context: &mut Counts, event: &Event) -> Outcome<State> {
        match event {
            Event::OpenClose => count(&mut context[5], State::open()),
            Event::Stop => count(&mut context[7], State::stopped()),
            Event::EndPause => count(&mut context[10], State::playing()),
            _ => Handled,
        }
    }
}

#[inline(always)]
fn count(count: &mut u32, next: State) -> Outcome<State> {
    *count += 1;
    Transition(next)
}

pub type Machine = InitializedStateMachine<Player>;

cd_player!(
    Machine,
    Event,
    |counts| Player.uninitialized_state_machine().init_with_context(counts),
    |self, event, counts| self.handle_with_context(&event, counts)
);
