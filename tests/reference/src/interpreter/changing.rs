//! Making a change: which hooks run, and in what order.

use super::choosing::Route;
use super::dice::Dice;
use super::{Interpreter, Place};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Block, Manner, StateId, Supply, Target};
use crate::record::{Change, Outcome};
use crate::world::World;

/// What an arm runs between leaving one state and entering the next.
#[derive(Clone, Copy, Default)]
pub(super) struct ArmCode {
    pub(super) block: Option<Block>,
    /// The payload.
    pub(super) amount: Option<u32>,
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
        if manner == Manner::Set && self.is_already_current(route.target) {
            return Outcome::Unchanged;
        }
        let mut search = self.search(manner, route.target, world);
        match self.choose(route, &mut search) {
            Ok(place) => {
                Outcome::Changed(self.enter(place, route.target, search.dice, code, world))
            }
            Err(refusal) => Outcome::Refused(refusal),
        }
    }

    pub(super) fn force(&mut self, route: Route, world: &mut World) -> Change {
        let outcome = self.request(Manner::Force, route, ArmCode::default(), world);
        outcome.change().expect("the default and the initial target cannot refuse")
    }

    pub(super) fn enter(
        &mut self,
        place: Place,
        target: Target,
        dice: Dice,
        code: ArmCode,
        world: &mut World,
    ) -> Change {
        saw_if(dice != self.dice, Rule::ChangeAfterADraw);
        saw_if(
            place.sequence.is_some() && matches!(target, Target::Leaf(_)),
            Rule::LeafKeepsItsSequence,
        );
        self.dice = dice;
        let change = self.change_to(place.leaf, target);
        self.leave(change, world);
        self.run_arm_code(code, world);

        self.stand_in(place);
        let entered = self.chain_apart_from(change.next, change.previous);
        for &state in &entered {
            self.clocks[state.0] = 0;
        }
        for state in entered {
            self.on_enter(state, change, world);
            self.start_inner_machines(state, world);
        }
        if let Some(observe) = self.machine.observe {
            self.run_block(observe, None, Some(change), world);
        }
        change
    }

    pub(super) fn leave(&mut self, change: Change, world: &mut World) {
        for state in self.states_left(change) {
            self.stop_inner_machines(state, change.next_priority, world);
            self.on_exit(state, change, world);
            if let Some(cooldown) = self.machine.states[state.0].cooldown {
                saw_if(change.is_stop, Rule::StopStartsACooldown);
                saw_if(
                    !change.is_stop && state == change.next,
                    Rule::ForcedReEntryRestartsACooldown,
                );
                self.cooldowns[state.0] = self.read(cooldown, world);
            }
        }
    }

    fn run_arm_code(&mut self, code: ArmCode, world: &mut World) {
        if !code.binds {
            saw_if(self.data.is_some() && code.block.is_some(), Rule::DataDropsBeforeTheBlock);
            self.data = None;
        }
        if let Some(block) = code.block {
            self.run_block(block, code.amount, None, world);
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
        let Some(previous) = change.previous else { return Vec::new() };
        let next = (!change.is_stop).then_some(change.next);
        self.chain_apart_from(previous, next).into_iter().rev().collect()
    }

    /// The parents of `leaf` that `other` is not in, outermost first, and then `leaf` itself.
    fn chain_apart_from(&self, leaf: StateId, other: Option<StateId>) -> Vec<StateId> {
        let shared = other.map_or(Vec::new(), |other| self.machine.chain(other));
        let mut chain = self.machine.chain(leaf);
        chain.retain(|state| *state == leaf || !shared.contains(state));
        chain
    }
}
