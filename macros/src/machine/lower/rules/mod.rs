//! What happens when: the manual's page "The order of things", as functions that return steps.
//!
//! | File | Rules of |
//! |---|---|
//! | `tick` | A tick |
//! | `time` | Clocks, durations and timed blocks |
//! | `finishing` | How a state finishes, and where it then leads |
//! | `events`, `arms` | An event, keeping it, and what one arm does |
//! | `change` | A change, from its guards to `observe` |
//! | `choosing` | Going through a multi's candidates |
//! | `guards` | The questions that one candidate is put to |
//! | `hooks` | The order in which a leaf and its parents are left, entered and updated |
//! | `requests` | What code and hosts ask of a machine |
//! | `hosts`, `hearing` | What a state does with its machines, and how it hears them |
//! | `foresight` | How long a machine can be left alone |
//! | `debts` | The hooks that a patch leaves owing in a save |

mod arms;
mod change;
mod choosing;
mod debts;
mod events;
mod finishing;
mod foresight;
mod guards;
mod hearing;
mod hooks;
mod hosts;
mod requests;
mod tick;
mod time;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::handlers::Handler;
use super::logic::provided;
use super::steps::{Call, Function, HandlerIndex, Has, Mark, Routine, Steps, Test};
use super::storage::Storage;
use crate::machine::model::{Machine, Trigger};

struct Rules<'a> {
    machine: &'a Machine,
    storage: &'a Storage<'a>,
    handlers: &'a [Handler<'a>],
    /// The routines that some step calls. Only those are written.
    called: RefCell<BTreeSet<Routine>>,
}

pub(in crate::machine) fn functions<'a>(
    machine: &'a Machine,
    storage: &'a Storage,
    handlers: &'a [Handler],
) -> Vec<Function<'a>> {
    use Routine::{Due, Handle, MayStop, Preview, Request, Start, Stop, Tick};
    let called = RefCell::new([Tick, Handle, Request, Preview, Start, Due, MayStop, Stop].into());
    let rules = Rules { machine, storage, handlers, called };
    let mut bodies = BTreeMap::new();
    while let Some(routine) = { rules.called.borrow_mut().pop_first() } {
        bodies.entry(routine).or_insert_with(|| rules.body(routine));
    }
    bodies.into_iter().map(|(routine, body)| Function { routine, body }).collect()
}

impl<'a> Rules<'a> {
    fn body(&self, routine: Routine) -> Steps<'a> {
        match routine {
            Routine::Tick => self.tick(),
            Routine::Handle => self.handle(),
            Routine::Request => self.request(),
            Routine::Preview => self.preview(),
            Routine::Start => self.start(),
            Routine::Due => self.due(),
            Routine::Foresee(handler) => self.foresee(&self.handlers[handler]),
            Routine::MayStop => self.may_stop(),
            Routine::Stop => self.stop(),
            Routine::Keep(handler) => self.keep(handler),
            Routine::Arms(handler) => self.arms(&self.handlers[handler]),
            Routine::ParentHooks(handler, parent) => {
                self.parent_hooks(&self.handlers[handler], parent)
            }
            Routine::TimedBlocks(handler) => self.timed_blocks(&self.handlers[handler]),
            Routine::FinishBlocks(handler) => self.finish_blocks(&self.handlers[handler]),
            Routine::CatchUp => self.catch_up(),
            Routine::Hear => self.hear(),
            Routine::Carry => self.carry(),
            Routine::ChooseDefault => self.choose_default(),
            Routine::ChooseResumed(parent) => self.choose_resumed(&self.machine.states[parent]),
            Routine::FinishesAlone => self.finishes_alone(),
            Routine::RestartClocks => self.restart_clocks(),
            Routine::Retry => self.retry(),
            Routine::Lasts => self.lasts(),
            Routine::GiveWay => self.give_way(),
            Routine::Choose(multi) => self.choose(multi, choosing::Purpose::Change),
            Routine::Watch(multi) => self.choose(multi, choosing::Purpose::Watch),
            Routine::ChooseNextStep => self.choose_next_step(),
            Routine::ChooseAny => self.choose_any(),
            Routine::IsCurrent => self.is_any_current(),
            Routine::Consider => self.consider(),
            Routine::MayLeave => self.may_leave(),
            Routine::AskLeaf => self.ask_leaf(),
            Routine::CanExit => self.can_exit(),
            Routine::CanEnter => self.can_enter(),
            Routine::ChangeToLeaf => self.change_to_leaf(),
            Routine::Commit => self.commit(),
            Routine::Leave => self.leave(),
            Routine::Enter => self.enter(),
            Routine::Update => self.update(),
        }
    }

    fn call(&self, routine: Routine) -> Call<'a> {
        self.called.borrow_mut().insert(routine);
        Call::of(routine)
    }

    /// Whether some state has this kind of hook. If all are `()`, none has.
    fn any_state(&self, has: Has) -> Test<'a> {
        provided(self.storage.has_typed_states, || Test::AnyState(has))
    }

    fn handler_of(&self, is_wanted: fn(Trigger) -> bool) -> Option<HandlerIndex> {
        self.handlers.iter().position(|handler| is_wanted(handler.trigger))
    }

    fn has(&self, mark: Mark) -> bool {
        self.storage.marks.contains(&mark)
    }

    fn has_slots(&self) -> bool {
        !self.storage.buffered.is_empty()
    }

    fn is_done(&self) -> Test<'a> {
        provided(self.storage.status.done != 0, || Test::Done)
    }
}
