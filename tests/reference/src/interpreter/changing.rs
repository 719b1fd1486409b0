//! Making a change: which hooks run, and in what order.

use super::Interpreter;
use super::arms::Scope;
use super::choosing::Choice;
use super::routes::Route;
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Block, Manner, MultiId, StateId, Supply, Target};
use crate::record::{Change, Outcome};
use crate::world::World;

/// What an arm runs between leaving one state and entering the next.
#[derive(Clone, Copy, Default)]
pub(super) struct ArmCode {
    pub(super) block: Option<Block>,
    pub(super) scope: Scope,
    /// The pattern binds the data of the leaf that is left.
    pub(super) binds: bool,
    pub(super) supply: Option<Supply>,
}

impl Interpreter<'_> {
    pub(super) fn request(
        &mut self,
        manner: Manner,
        route: Route,
        code: ArmCode,
        world: &mut World,
    ) -> Outcome {
        if manner == Manner::Set && self.is_already_current(route.named) {
            return Outcome::Unchanged;
        }
        let mut search = self.search(manner, route.target, world);
        match self.choose(route, &mut search) {
            Ok(choice) => Outcome::Changed(self.enter(choice, code, world)),
            Err(refusal) => Outcome::Refused(refusal),
        }
    }

    pub(super) fn force(&mut self, route: Route, world: &mut World) -> Change {
        let outcome = self.request(Manner::Force, route, ArmCode::default(), world);
        outcome.change().expect("the default and the initial target cannot refuse")
    }

    pub(super) fn enter(&mut self, choice: Choice, code: ArmCode, world: &mut World) -> Change {
        let Choice { place, started, route, dice } = choice;
        saw_if(dice != self.dice, Rule::ChangeAfterADraw);
        saw_if(
            place.sequence.is_some() && matches!(route.target, Target::Leaf(_)),
            Rule::LeafKeepsItsSequence,
        );
        saw_if(
            matches!(route.target, Target::Parent(parent) if self.active_states().contains(&parent)),
            Rule::ParentIsReEntered,
        );
        self.dice = dice;
        let change = self.change_to(place.leaf, route.target);
        self.leave(change, false, world);
        self.run_arm_code(code, world);

        if let Some(parent) = route.forgets {
            self.history[parent.0] = None;
        }
        saw_if(self.result.is_some(), Rule::ChangeDropsAResult);
        self.result = None;
        self.stand_in(place);
        self.note_change(change);
        self.begin_stays(change, started, world);
        if let Some(observe) = self.machine.observe {
            self.run_block(observe, Scope::default(), Some(change), world);
        }
        change
    }

    fn note_change(&mut self, change: Change) {
        saw_if(self.turn.step > 0 && self.turn.change.is_some(), Rule::SeveralChangesInATick);
        let previous = self.turn.change.unwrap_or(change).previous;
        self.turn.change = Some(Change { previous, ..change });
        self.visits.push(change.next);
    }

    /// Of the states that the change enters, and of the parents that its sequence fills.
    fn begin_stays(&mut self, change: Change, started: Option<MultiId>, world: &mut World) {
        let kept = self.parents_kept(change);
        let mut states = self.active_states();
        states.retain(|&state| {
            !kept.contains(&state) || started.is_some_and(|sequence| self.fills(sequence, state))
        });
        for &state in &states {
            self.restart_clock(state);
        }
        for state in states {
            if kept.contains(&state) {
                let lasts = self.machine.states[state.0].lasts.is_some();
                saw_if(lasts, Rule::SequenceRestartsItsParentsClock);
                self.draw_duration(state, world);
            } else {
                self.turn.entered.push(state);
                self.on_enter(state, change, world);
                self.run_hook_arms(&self.machine.on_enter, state, world);
                self.draw_duration(state, world);
                self.start_inner_machines(state, world);
            }
        }
    }

    pub(super) fn leave(&mut self, change: Change, is_final_stop: bool, world: &mut World) {
        for state in self.states_left(change) {
            self.stop_inner_machines(state, change.next_priority, is_final_stop, world);
            self.on_exit(state, change, world);
            self.run_hook_arms(&self.machine.on_exit, state, world);
            if let Some(cooldown) = self.machine.states[state.0].cooldown {
                saw_if(change.is_stop, Rule::StopStartsACooldown);
                saw_if(
                    !change.is_stop && state == change.next,
                    Rule::ForcedReEntryRestartsACooldown,
                );
                self.cooldowns[state.0] = self.read(cooldown, Scope::default(), world);
            }
        }
    }

    fn run_arm_code(&mut self, code: ArmCode, world: &mut World) {
        if !code.binds {
            saw_if(self.data.is_some() && code.block.is_some(), Rule::DataDropsBeforeTheBlock);
            self.data = None;
        }
        if let Some(block) = code.block {
            self.run_block(block, code.scope, None, world);
            if block.may_trip && world.trips() {
                saw(Rule::PanicWhileDataIsOut);
                self.data = None;
                self.stand_at(self.machine.default);
                world.trip();
            }
        }
        if code.supply == Some(Supply::Moved) {
            return saw(Rule::DataMoves);
        }
        saw_if(code.binds && code.block.is_some(), Rule::BoundDataDropsAfterTheBlock);
        saw_if(code.binds && code.supply.is_some(), Rule::BoundDataDropsAfterTheNewIsMade);
        self.data = code.supply.map(|_| world.parcel());
    }

    /// From the leaf outward.
    pub(super) fn states_left(&self, change: Change) -> Vec<StateId> {
        let chain = change.previous.map_or(Vec::new(), |leaf| self.machine.chain(leaf));
        chain.into_iter().skip(self.parents_kept(change).len()).rev().collect()
    }

    /// Those that are neither left nor entered, outermost first.
    pub(super) fn parents_kept(&self, change: Change) -> Vec<StateId> {
        let Some(previous) = change.previous.filter(|_| !change.is_stop) else { return Vec::new() };
        let (before, after) = (self.machine.chain(previous), self.machine.chain(change.next));
        let is_kept = |state: &StateId| {
            after.contains(state) && *state != previous && change.target != Target::Parent(*state)
        };
        before.into_iter().take_while(is_kept).collect()
    }
}
