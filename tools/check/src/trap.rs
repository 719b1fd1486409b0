//! A situation that is stuck, and the words for what holds the machine there.

use indexmap::IndexSet;
use multistate::__tools::Note;
use multistate::{ArmAction, ArmInfo, Drive, Graph};

use crate::Trace;
use crate::coverage::Goal;
use crate::model::{Heard, Model};
use crate::moves::Choice;
use crate::story::happenings;

/// A way into a situation that one machine cannot get home from.
pub(crate) struct Trap {
    pub(crate) moves: Vec<Choice>,
    pub(crate) machine: usize,
    /// Each leaf that it can be in from then on, with any known moves to the furthest such situation.
    /// There the timers have run out, so the guards get their turn.
    pub(crate) leaves: Vec<(&'static str, Option<Vec<Choice>>)>,
    /// Whether a blow or a hazard would take it elsewhere.
    pub(crate) yields_to_blows: bool,
}

impl<M: Drive<C>, C> Model<'_, M, C> {
    pub(crate) fn tell_trap(&self, trap: &Trap) -> Trace {
        let (mut trace, _) = self.tell(&trap.moves);
        let machine = &self.machines.all[trap.machine];
        let leaves: Vec<_> = trap.leaves.iter().map(|(leaf, _)| *leaf).collect();
        let goal = match self.home {
            Some(_) if trap.machine == 0 => "home".to_owned(),
            _ => format!("back to {}", machine.graph.default_target()),
        };
        let verdict = format!(
            "Now {}{} can only ever be in {}, and never gets {goal}.",
            machine.prefix,
            machine.graph.name(),
            leaves.join(" or "),
        );
        let mut lines = IndexSet::from([verdict]);
        if let Some(factor) = machine.graph.time_scale() {
            lines.insert(format!(
                "  It has `time_scale({factor})`, and a machine that stays frozen is stuck."
            ));
        }
        if trap.yields_to_blows {
            lines.insert(
                "  A blow or a hazard would move it, but being struck is no way out.".to_owned(),
            );
        }
        for (number, arm) in machine.graph.arms().iter().enumerate() {
            if looks_like_way_out(&machine.graph, arm, &leaves) {
                let arm = Goal::Arm(trap.machine, number).name(&self.machines);
                lines.insert(format!("  {arm} does not get it out."));
            }
        }
        for (leaf, moves) in &trap.leaves {
            let refusals =
                moves.as_deref().map(|moves| self.refusals_after(moves)).unwrap_or_default();
            lines.extend(refusals.iter().map(|refusal| format!("  In {leaf}, {refusal}")));
        }
        trace.ending = Vec::from_iter(lines).join("\n");
        trace
    }

    /// The story of each next move that aims at a target in vain.
    fn refusals_after(&self, moves: &[Choice]) -> Vec<String> {
        let mut heard = Heard::default();
        let is_in_vain = |(_, note): &(usize, Note)| {
            matches!(note, Note::Refused { .. } | Note::AlreadyCurrent { .. } | Note::Stayed)
        };
        let refusal = |choice: Choice| {
            self.make(choice, &mut self.play(moves).0, &mut heard);
            let story = happenings(&self.machines, &heard.notes, true);
            (heard.notes.iter().any(is_in_vain) && !story.is_empty())
                .then(|| format!("{}: {story}", choice.name(&self.inputs)))
        };
        Choice::all(&self.inputs).filter_map(refusal).collect()
    }
}

/// Whether the arm names one of the leaves, and finishes it or aims somewhere else.
fn looks_like_way_out(graph: &Graph, arm: &ArmInfo, leaves: &[&str]) -> bool {
    let leads_away = match arm.target() {
        Some(target) => !leaves.contains(&target),
        None => matches!(arm.action(), ArmAction::Finish | ArmAction::Done),
    };
    let is_named = |leaf: &&str| arm.pattern().iter().any(|name| holds(graph, name, leaf));
    leads_away && leaves.iter().any(is_named)
}

/// Whether the name is the state's, or that of a parent or multi around it.
fn holds(graph: &Graph, name: &str, state: &str) -> bool {
    let parent = graph.states().iter().find(|it| it.name() == state).and_then(|it| it.parent());
    let multi = graph.multis().iter().find(|multi| multi.name() == name);
    name == state
        || parent.is_some_and(|parent| holds(graph, name, parent))
        || multi.is_some_and(|multi| multi.members().iter().any(|it| holds(graph, it, state)))
}
