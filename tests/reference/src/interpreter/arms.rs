//! When an arm matches, and what it does.

use super::changing::ArmCode;
use super::choosing::Choice;
use super::{ArmUse, Interpreter};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{
    Action, Aim, Arm, Block, Condition, Manner, Part, Pattern, StateId, Target, Timer,
};
use crate::record::Outcome;
use crate::script::Input;
use crate::world::World;

/// What an arm is run for, and what its code can read beside the states and the context.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// Step 2 of a tick.
    pub(super) is_tick: bool,
    pub(super) input: Option<Input>,
    /// An inner machine's result: its amount, and whether it is `Won`.
    pub(super) prize: Option<(u32, bool)>,
    /// What `if let` has bound.
    pub(super) found: Option<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Acted {
    pub(super) outcome: Outcome,
    pub(super) spends_event: bool,
    /// As a host that has passed the event sees it.
    pub(super) takes_event: bool,
    pub(super) stops_tick_arms: bool,
}

impl Acted {
    pub(super) const NOTHING: Self = Self {
        outcome: Outcome::Unchanged,
        spends_event: false,
        takes_event: false,
        stops_tick_arms: false,
    };
    pub(super) const TAKEN: Self = Self { spends_event: true, takes_event: true, ..Self::NOTHING };
}

impl Interpreter<'_> {
    /// If it does, gives the scope of its action.
    pub(super) fn matches(&mut self, arm: &Arm, scope: Scope, world: &World) -> Option<Scope> {
        if !self.machine.covers(&arm.pattern, self.current().leaf) {
            return None;
        }
        self.note_use(arm);
        self.timer_holds(arm, scope, world).then(|| self.test_condition(arm, scope, world))?
    }

    pub(super) fn test_condition(&self, arm: &Arm, scope: Scope, world: &World) -> Option<Scope> {
        let Some(condition) = arm.condition else { return Some(scope) };
        let found = match condition {
            Condition::Positive(value) => {
                return (self.evaluate(value, scope, world) > 0).then_some(scope);
            }
            Condition::Finds(tag, value) => world.find(tag, self.evaluate(value, scope, world)),
            Condition::AmountIsMiddling => {
                scope.input.map(|input| input.amount).filter(|amount| (5..=19).contains(amount))
            }
            Condition::PrizeIsWon => {
                scope.prize.and_then(|(amount, is_won)| is_won.then_some(amount))
            }
        };
        found.is_some().then_some(Scope { found, ..scope })
    }

    pub(super) fn note_use(&mut self, arm: &Arm) {
        let (arm, leaf) = (self.machine.number_of(arm), self.current().leaf);
        self.arm_uses.push(ArmUse { arm, leaf, outcome: None });
    }

    /// Runs the arm that has just matched.
    pub(super) fn act(&mut self, arm: &Arm, scope: Scope, world: &mut World) -> Acted {
        let this_use = self.arm_uses.len() - 1;
        let acted = self.run_action(arm, &arm.action, scope, world);
        self.arm_uses[this_use].outcome = Some(acted.outcome);
        acted
    }

    /// The first arm that matches decides, even if its target refuses.
    pub(super) fn run_first_match(
        &mut self,
        arms: &[Arm],
        scope: Scope,
        world: &mut World,
    ) -> Option<Acted> {
        let (arm, scope) =
            arms.iter().find_map(|arm| Some((arm, self.matches(arm, scope, world)?)))?;
        Some(self.act(arm, scope, world))
    }

    /// Those of `on enter` or `on exit` that are for this state.
    pub(super) fn run_hook_arms(&mut self, arms: &[Arm], state: StateId, world: &mut World) {
        let is_parent = self.machine.states[state.0].is_parent;
        for arm in arms {
            let is_for_it = |part: &Part| match *part {
                Part::Leaf(named) | Part::Parent(named) => named == state,
                Part::Multi(multi) => self.machine.has_leaf(Target::Multi(multi), state),
            };
            let is_for_it = match &arm.pattern {
                Pattern::Wildcard => !is_parent,
                Pattern::AnyOf(parts) => parts.iter().any(is_for_it),
            };
            if is_for_it && let Some(scope) = self.matches(arm, Scope::default(), world) {
                saw(if is_parent { Rule::HookArmOfAParent } else { Rule::HookArmOfALeaf });
                saw_if(arm.binds, Rule::HookArmEditsData);
                self.act(arm, scope, world);
            }
        }
    }

    /// The arm's action, or what follows an `else` in it.
    pub(super) fn run_action(
        &mut self,
        arm: &Arm,
        action: &Action,
        scope: Scope,
        world: &mut World,
    ) -> Acted {
        match *action {
            Action::Go(manner, aim, block) => {
                let supply = if let Aim::WithData(_, supply) = aim { Some(supply) } else { None };
                let code = ArmCode { block, scope, binds: arm.binds, supply };
                return self.go(arm, manner, aim, code, world);
            }
            Action::Wait => return Acted::NOTHING,
            Action::Ignore => return Acted { spends_event: true, ..Acted::NOTHING },
            Action::Run(block) => self.run_lone_block(arm, block, scope, world),
            Action::Finish(block) => {
                if let Some(block) = block {
                    saw(Rule::FinishWithABlock);
                    self.run_lone_block(arm, block, scope, world);
                }
                self.finish(self.current().leaf, world);
            }
            Action::Pass(ref handovers, ref otherwise) => {
                return self.pass(arm, handovers, otherwise.as_deref(), scope, world);
            }
            Action::Done(block) => {
                if let Some(block) = block {
                    saw(Rule::DoneWithABlock);
                    self.run_lone_block(arm, block, scope, world);
                }
                self.result = self.machine.has_result.then(|| world.prize());
                saw_if(self.is_buffering(), Rule::DoneDropsKeptEvents);
                saw_if(self.next_step().is_some(), Rule::DoneEndsASequence);
                (self.finished, self.done) = (true, true);
                self.kept.fill(None);
                self.end_sequence();
            }
        }
        Acted::TAKEN
    }

    fn go(
        &mut self,
        arm: &Arm,
        manner: Manner,
        aim: Aim,
        code: ArmCode,
        world: &mut World,
    ) -> Acted {
        let (route, is_tick) = (self.route_of(aim), code.scope.is_tick);
        let is_current = self.is_already_current(route.named);
        let unchanged = Acted { stops_tick_arms: true, ..Acted::NOTHING };
        if is_current && (manner == Manner::Set || (is_tick && manner != Manner::Reset)) {
            saw_if(code.supply.is_some(), Rule::CurrentLeafKeepsItsData);
            return unchanged;
        }
        let choice = match self.choose(route, &mut self.search(manner, route.target, world)) {
            Ok(choice) => choice,
            Err(refusal) => {
                saw_if(arm.binds, Rule::RefusalKeepsBoundData);
                let outcome = Outcome::Refused(refusal);
                return Acted { outcome, stops_tick_arms: is_current, ..Acted::NOTHING };
            }
        };
        let is_for_any_leaf = arm.pattern == Pattern::Wildcard && !matches!(aim, Aim::Resume(_));
        if is_tick && is_for_any_leaf && self.would_repeat_what_is_over(&choice) {
            if self.run_late_arms(world) {
                saw(Rule::FinishArmsOvertakeAWildcard);
                return unchanged;
            }
            saw(Rule::WildcardRepeatsAFinishedState);
        }
        self.turn.has_timed_out |= is_tick && matches!(arm.timer, Some(Timer::After(_)));
        let outcome = Outcome::Changed(self.enter(choice, code, world));
        Acted { outcome, stops_tick_arms: true, ..Acted::TAKEN }
    }

    fn would_repeat_what_is_over(&self, choice: &Choice) -> bool {
        let current = self.current();
        let restarts_sequence = choice.started.is_some() && choice.started == current.sequence;
        self.is_over() && (choice.place.leaf == current.leaf || restarts_sequence)
    }

    fn run_lone_block(&mut self, arm: &Arm, block: Block, scope: Scope, world: &mut World) {
        self.run_block(block, scope, None, world);
        if arm.binds {
            saw(Rule::BlockEditsData);
            self.data.as_mut().expect("the pattern binds it").amount += 1;
        }
    }
}
