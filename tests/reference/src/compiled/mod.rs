//! The real machines, driven through the library's public API.

pub(crate) mod checker;
pub(crate) mod machines;
mod translate;

use multistate::{Drive, Machine};

use crate::declaration::{Manner, Target};
use crate::log;
use crate::record::{Reply, Status};
use crate::script::{Step, Subject};
use crate::world::{World, catch_trip};

/// What the build script implements for each machine.
trait Inspected: Machine {
    /// Fills in what only this machine's own methods and fields can tell.
    fn complete(&self, status: &mut Status);

    fn status(&self) -> Status {
        let mut status = Status {
            current: translate::leaf(self.current()),
            watching: self.watching().map(translate::target::<Self>),
            following: None,
            is_finished: self.is_finished(),
            is_done: false,
            elapsed: None,
            is_buffering: None,
            priority: self.priority(),
            speed: self.movement_speed_multiplier(),
            viewed_runs: None,
            runs: Vec::new(),
            cooldowns: Vec::new(),
            data: Vec::new(),
            inner: Vec::new(),
        };
        self.complete(&mut status);
        status
    }
}

/// What it implements for the outermost machine of a seed.
trait Driven: Inspected + Drive<World> + Machine<States: Default> + 'static {
    /// A step that needs this machine's own types or methods. A script takes only those it has.
    fn perform_own(&mut self, step: &Step, world: &mut World) -> Reply;
}

struct Compiled<M>(M);

impl<M: Driven> Subject for Compiled<M> {
    fn perform(&mut self, step: &Step, world: &mut World) -> Reply {
        let machine = &mut self.0;
        let real = translate::real_target::<M>;
        let all = |targets: &[Target]| targets.iter().copied().map(real).collect::<Vec<_>>();
        match *step {
            Step::New => log::replace_quietly(machine, M::new(Default::default(), world)),
            Step::At(target) => {
                log::replace_quietly(machine, M::at(Default::default(), real(target)))
            }
            Step::Start => return Reply::Started(multistate::start(machine, world).into()),
            Step::Stop => multistate::stop(machine, world),
            Step::Request(manner, target) => {
                let outcome = match manner {
                    Manner::Set => machine.try_set(real(target), world),
                    Manner::Reset => machine.try_reset(real(target), world),
                    Manner::Cancel => machine.try_cancel(real(target), world),
                    Manner::Force => machine.force_set(real(target), world),
                };
                return Reply::Outcome(outcome.into());
            }
            Step::CanSet(target) => {
                return Reply::Preview(translate::preview(machine.can_set(real(target), world)));
            }
            Step::Explain(target) => {
                let explanation = machine.explain(real(target), world);
                return Reply::Explanation {
                    lines: explanation.candidates().map(translate::line).collect(),
                    figures: explanation.figures().map(translate::weighed).collect(),
                    result: translate::preview(explanation.result()),
                    can_set: translate::preview(machine.can_set(real(target), world)),
                };
            }
            Step::CanSetAny(ref targets) => {
                let leaf = machine.can_set_any(all(targets), world);
                return Reply::FirstPreview(leaf.map(translate::leaf));
            }
            Step::TrySetAny(ref targets) => {
                let outcome = machine.try_set_any(all(targets), world);
                return Reply::FirstOutcome(outcome.map(Into::into));
            }
            Step::TryResetAny(ref targets) => {
                let outcome = machine.try_reset_any(all(targets), world);
                return Reply::FirstOutcome(outcome.map(Into::into));
            }
            Step::Tick => return Reply::Tick(machine.tick(world).map(Into::into)),
            Step::TickBy(time) => return Reply::Tick(machine.tick_by(time, world).map(Into::into)),
            _ => return catch_trip(|| machine.perform_own(step, world)),
        }
        Reply::Nothing
    }

    fn status(&self) -> Status {
        self.0.status()
    }
}
