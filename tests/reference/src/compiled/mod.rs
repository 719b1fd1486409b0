//! The real machines, driven through the library's public API.

pub(crate) mod machines;
mod translate;

use multistate::{Drive, Machine};

use crate::declaration::{Manner, Target};
use crate::record::{Reply, Status};
use crate::script::{Input, Step, Subject};
use crate::world::World;

/// What the build script implements for each machine. A script takes only the steps that its
/// machine declares, so the defaults that panic are never reached.
trait Generated: Drive<World> + Machine<States: Default> + Clone + 'static {
    fn runs(&self) -> Vec<u32>;

    fn event(_: Input) -> Self::Event {
        panic!("the machine has no events")
    }

    fn time(&self) -> Option<u32> {
        None
    }

    fn buffering(&self) -> Option<bool> {
        None
    }

    fn drop_kept_event(&mut self) {
        panic!("the machine has no buffer")
    }

    fn viewed_runs(&self) -> Option<u32> {
        None
    }

    fn bump_viewed(&mut self) {
        panic!("the machine has no view")
    }
}

struct Compiled<M>(M);

impl<M: Generated> Subject for Compiled<M> {
    fn perform(&mut self, step: &Step, world: &mut World) -> Reply {
        let machine = &mut self.0;
        let real = translate::real_target::<M>;
        let all = |targets: &[Target]| targets.iter().copied().map(real).collect::<Vec<_>>();
        match *step {
            Step::New => *machine = M::new(Default::default(), world),
            Step::At(target) => *machine = M::at(Default::default(), real(target)),
            Step::ClearBuffer => machine.drop_kept_event(),
            Step::BumpThroughView => machine.bump_viewed(),
            Step::ReplaceWithClone => *machine = machine.clone(),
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
                    verdicts: explanation.candidates().map(translate::verdict).collect(),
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
            Step::Handle(input) => {
                return Reply::Outcome(machine.handle(M::event(input), world).into());
            }
            Step::Tick => return Reply::Tick(machine.tick(world).map(Into::into)),
            Step::TickBy(time) => return Reply::Tick(machine.tick_by(time, world).map(Into::into)),
        }
        Reply::Nothing
    }

    fn status(&self) -> Status {
        let machine = &self.0;
        Status {
            current: translate::leaf(machine.current()),
            watching: machine.watching().map(translate::target),
            is_finished: machine.is_finished(),
            elapsed: machine.time(),
            is_buffering: machine.buffering(),
            priority: machine.priority(),
            speed: machine.movement_speed_multiplier(),
            viewed_runs: machine.viewed_runs(),
            runs: machine.runs(),
        }
    }
}
