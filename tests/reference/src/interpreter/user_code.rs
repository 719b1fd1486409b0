//! The hooks, blocks and expressions that `source` prints, and what holds where there are none.

use super::Interpreter;
use super::arms::Scope;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{
    Block, ExitRule, Figure, Priority, Reading, Signature, StateId, Update, Value,
};
use crate::record::{Change, Hook, Site, Timing};
use crate::world::World;

impl Interpreter<'_> {
    pub(super) fn can_enter(&self, state: StateId, change: Change, world: &World) -> bool {
        let can_enter = self.hooks(state).can_enter;
        can_enter.is_none_or(|signature| self.ask(Hook::CanEnter, state, signature, change, world))
    }

    pub(super) fn can_exit(&self, state: StateId, change: Change, world: &World) -> bool {
        match self.hooks(state).can_exit {
            None => true,
            Some(ExitRule::Never) => false,
            Some(ExitRule::HigherPriority) => change.next_priority > self.priority(state),
            Some(ExitRule::Guard(signature)) => {
                self.ask(Hook::CanExit, state, signature, change, world)
            }
        }
    }

    pub(super) fn can_stay(&self, state: StateId, change: Change, world: &World) -> bool {
        match self.hooks(state).can_stay {
            Some(signature) => self.ask(Hook::CanStay, state, signature, change, world),
            None if self.hooks(state).once => {
                saw(Rule::OnceIsNotAskedForStaying);
                true
            }
            None => self.can_enter(state, change, world),
        }
    }

    pub(super) fn on_enter(&mut self, state: StateId, change: Change, world: &mut World) {
        if let Some(signature) = self.hooks(state).on_enter {
            self.run(Hook::OnEnter, state, signature, Some(change), world);
        }
    }

    pub(super) fn on_exit(&mut self, state: StateId, change: Change, world: &mut World) {
        if let Some(signature) = self.hooks(state).on_exit {
            self.run(Hook::OnExit, state, signature, Some(change), world);
        }
    }

    /// Returns whether the state says that it has finished.
    pub(super) fn update(&mut self, state: StateId, world: &mut World) -> bool {
        let Some((returns, signature)) = self.hooks(state).update else { return false };
        self.run(Hook::Update, state, signature, None, world);
        returns == Update::ReturnsFlow && world.finishes()
    }

    fn ask(
        &self,
        hook: Hook,
        state: StateId,
        signature: Signature,
        change: Change,
        world: &World,
    ) -> bool {
        let (change, time) = self.given(hook, signature, Some(change));
        world.ask(hook, self.site(state), self.runs[state.0], change, time)
    }

    fn run(
        &mut self,
        hook: Hook,
        state: StateId,
        signature: Signature,
        change: Option<Change>,
        world: &mut World,
    ) {
        let (change, time) = self.given(hook, signature, change);
        world.run(hook, self.site(state), &mut self.runs[state.0], change, time);
    }

    fn given(
        &self,
        hook: Hook,
        signature: Signature,
        change: Option<Change>,
    ) -> (Option<Change>, Option<Timing>) {
        let change = change.filter(|_| signature.takes_change());
        let time = signature.takes_time().then(|| self.timing());
        saw_if(change.is_some_and(|change| change.is_stop), Rule::HookSeesAStop);
        let rule = match hook {
            Hook::CanExit => Rule::TimingInCanExit,
            Hook::CanStay => Rule::TimingInCanStay,
            Hook::OnExit => Rule::TimingInOnExit,
            _ => Rule::TimingInUpdate,
        };
        saw_if(time.is_some_and(|time| time.elapsed > 0 && time.step > 0), rule);
        (change, time)
    }

    fn site(&self, state: StateId) -> Site {
        Site { machine: self.machine.number, state: state.0 }
    }

    pub(super) fn priority(&self, state: StateId) -> i32 {
        match self.hooks(state).priority {
            None => 0,
            Some(Priority::Constant(priority)) => priority,
            Some(Priority::FromRuns) => (self.runs[state.0] % 4) as i32 - 1,
        }
    }

    pub(super) fn run_block(
        &mut self,
        block: Block,
        scope: Scope,
        change: Option<Change>,
        world: &mut World,
    ) {
        world.block(block.tag, self.evaluate(block.reads, scope, world), change);
        if let Some(state) = block.bumps {
            self.runs[state.0] += 1;
        }
    }

    pub(super) fn evaluate(&self, value: Value, scope: Scope, world: &World) -> u32 {
        let amount = || scope.input.expect("only an event's code reads a payload").amount;
        match value {
            Value::Literal(number) => number,
            Value::Runs(state) => self.runs[state.0] % 3,
            Value::Die(die) => world.die(die),
            Value::Steady(die) => world.steady(die),
            Value::Amount => amount() % 4,
            Value::LabelLength => amount().to_string().len() as u32 - 1,
            Value::Parcel => self.data.as_ref().expect("the pattern binds it").amount % 4,
            Value::Prize => scope.prize.expect("the news has a result").0 % 4,
            Value::Found | Value::Token | Value::SpentToken => {
                saw(match value {
                    Value::SpentToken => Rule::IfLetMovesAPayload,
                    _ => Rule::BlockReadsWhatIfLetBound,
                });
                scope.found.expect("the condition binds it") % 4
            }
            Value::Elapsed => {
                saw(Rule::ArmReadsElapsed);
                self.timing().elapsed % 5
            }
            Value::Step => {
                saw(if self.turn.step > 0 {
                    Rule::ArmReadsTheStep
                } else {
                    Rule::ArmReadsAStepOfZero
                });
                self.turn.step % 5
            }
            Value::InnerLeaf(id) => {
                saw(Rule::HostReadsItsMachine);
                let inner = &self.inner[id.0];
                let earlier = inner
                    .machine
                    .leaves()
                    .into_iter()
                    .filter(|leaf| leaf.0 < inner.current().leaf.0);
                earlier.count() as u32 % 3
            }
        }
    }

    pub(super) fn read(&self, reading: Reading, scope: Scope, world: &World) -> u32 {
        let value = self.evaluate(reading.value, scope, world);
        if reading.is_logged() { world.read(reading.tag, value) } else { value }
    }

    pub(super) fn figure(&self, figure: Figure, world: &World) -> f32 {
        match figure {
            Figure::Whole(reading) => self.read(reading, Scope::default(), world) as f32,
            Figure::Literal(number) => number,
            Figure::Wild(tag) => world.figure(tag),
        }
    }
}
