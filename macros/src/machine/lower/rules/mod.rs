//! What happens when: the manual's page "The order of things", as functions that return steps.
//!
//! | File | Rules of |
//! |---|---|
//! | `tick` | A tick, and how a finished state gives way |
//! | `events`, `arms` | An event, keeping it, and what one arm does |
//! | `change` | A change, from its guards to `observe` |
//! | `choosing` | Going through a multi's candidates |
//! | `guards` | The questions that one candidate is put to |
//! | `hooks` | The order in which a leaf and its parents are left, entered and updated |
//! | `requests` | What code and hosts ask of a machine |
//! | `hosts` | What a state does with its machines |

mod arms;
mod change;
mod choosing;
mod events;
mod guards;
mod hooks;
mod hosts;
mod requests;
mod tick;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::handlers::Handler;
use super::logic::provided;
use super::steps::{Call, Function, Has, Routine, Steps, Test};
use super::storage::Storage;
use crate::machine::model::Machine;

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
    use Routine::{Handle, MayStop, Preview, Request, Start, Stop, Tick};
    let called = RefCell::new([Tick, Handle, Request, Preview, Start, MayStop, Stop].into());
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
            Routine::MayStop => self.may_stop(),
            Routine::Stop => self.stop(),
            Routine::Keep(handler) => self.keep(handler),
            Routine::Arms(handler) => self.arms(&self.handlers[handler]),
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
        Call { routine, leaf: None, manner: None }
    }

    /// Whether some state has this kind of hook. If all are `()`, none has.
    fn any_state(&self, has: Has) -> Test<'a> {
        provided(self.storage.has_typed_states, || Test::AnyState(has))
    }

    fn is_done(&self) -> Test<'a> {
        provided(self.storage.status.done != 0, || Test::Done)
    }
}
