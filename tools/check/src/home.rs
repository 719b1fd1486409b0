//! What counts as home, and which moves are a way there.

use indexmap::IndexSet;
use multistate::__tools::{Life, Manner, Note, survey};
use multistate::{ArmAction, ArmInfo, Drive, Graph, Id, Machine, MultiKind};

use crate::machines::{MachineSet, Machines};
use crate::model::Model;
use crate::moves::{Deed, Input};

type Name = &'static str;

/// The names that mean home in one declaration.
pub(crate) struct Homes {
    /// The machine's default, each parent's, and those parents.
    defaults: Vec<Name>,
    last_candidates: Vec<Name>,
    /// The defaults, and all that is in them.
    watchers: Vec<Name>,
    finals: Vec<Name>,
    /// What each arm does to the machine, if its pattern is `_`.
    reaches: Vec<Reach>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Fair,
    /// It is a blow only if it enters a `final` leaf.
    Sweeping,
    Blow,
}

impl Homes {
    pub(crate) fn of(graph: &Graph) -> Self {
        let of_parents =
            graph.states().iter().filter_map(|state| Some([state.name(), state.default_target()?]));
        let defaults: Vec<_> = of_parents.flatten().chain([graph.default_target()]).collect();
        let (mut last_candidates, mut watchers) = (Vec::new(), Vec::new());
        for default in &defaults {
            let mut names = IndexSet::new();
            gather(graph, default, &mut names);
            let is_leaf = |name| graph.states().iter().any(|it| it.is_leaf() && it.name() == name);
            last_candidates.extend(names.iter().rfind(|&&name| is_leaf(name)));
            watchers.extend(names);
        }
        let finals = graph.states().iter().filter(|state| state.is_leaf() && state.is_final());
        Self {
            finals: finals.map(|leaf| leaf.name()).collect(),
            reaches: graph.arms().iter().map(|arm| reach(arm, &defaults)).collect(),
            defaults,
            last_candidates,
            watchers,
        }
    }
}

/// The target, and all that a choice of it goes through, in order.
fn gather(graph: &Graph, target: Name, names: &mut IndexSet<Name>) {
    if !names.insert(target) {
        return;
    }
    if let Some(multi) = graph.multis().iter().find(|multi| multi.name() == target) {
        let tried = if multi.kind() == MultiKind::Sequence { 1 } else { usize::MAX };
        multi.members().iter().take(tried).for_each(|member| gather(graph, member, names));
    } else if let Some(parent) = graph.states().iter().find(|state| state.name() == target) {
        parent.default_target().into_iter().for_each(|default| gather(graph, default, names));
    }
}

fn reach(arm: &ArmInfo, defaults: &[Name]) -> Reach {
    // A state that finishes has not been struck, and in news `_` names the host.
    let is_from_outside = arm.trigger() != "finish" && !arm.trigger().contains('.');
    let is_homeward = !arm.resumes() && arm.target().is_some_and(|name| defaults.contains(&name));
    match arm.otherwise().unwrap_or(arm.action()) {
        _ if !arm.pattern().is_empty() || !is_from_outside || is_homeward => Reach::Fair,
        ArmAction::Force | ArmAction::Cancel | ArmAction::Reset => Reach::Blow,
        ArmAction::Set => Reach::Sweeping,
        _ => Reach::Fair,
    }
}

/// Where one machine stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stance {
    pub(crate) leaf: Name,
    pub(crate) life: Life,
    pub(crate) is_home: bool,
}

impl Machines {
    /// `says_home` is the user's word on the outermost, which takes the place of its defaults.
    pub(crate) fn stances(&self, machine: &impl Machine, says_home: Option<bool>) -> Vec<Stance> {
        let (mut stances, mut done_at_depth) = (Vec::with_capacity(self.all.len()), None);
        survey(machine, &mut |seen| {
            // A machine that is done no longer ticks those inside it.
            done_at_depth = done_at_depth.filter(|&depth| depth < seen.depth);
            done_at_depth = done_at_depth.or(seen.is_done.then_some(seen.depth));
            let homes = &self.all[stances.len()].homes;
            let is_in_default = || {
                homes.last_candidates.contains(&seen.current)
                    || seen.following.is_none()
                        && seen.watching.is_some_and(|watcher| homes.watchers.contains(&watcher))
            };
            let is_home = seen.life == Life::Stopped
                || done_at_depth.is_some()
                || homes.finals.contains(&seen.current)
                || says_home.filter(|_| seen.depth == 0).unwrap_or_else(is_in_default);
            stances.push(Stance { leaf: seen.current, life: seen.life, is_home });
        });
        stances
    }
}

/// What a move means for each machine's way home.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Passage {
    /// Those that were home at some moment of it, before any blow.
    pub(crate) home: MachineSet,
    /// Those for which it is no way out.
    pub(crate) barred: MachineSet,
}

impl<M: Drive<C>, C> Model<'_, M, C> {
    /// `machine` is as the move has left it.
    pub(crate) fn passage(
        &self,
        input: &Input<'_, M, C>,
        notes: &[(usize, Note)],
        machine: &M,
    ) -> Passage {
        let all = &self.machines.all;
        if input.is_hazard {
            return Passage { home: 0, barred: self.machines.everyone() };
        }
        let mut passage = Passage::default();
        // The machines inside one that has been struck, and those whose arm has yet to show its target.
        let (mut shaken, mut swept): (MachineSet, MachineSet) = (0, 0);
        if let Deed::Request(Manner::Force, target) = input.deed
            && !all[0].homes.defaults.contains(&target.name())
        {
            (passage.barred, shaken) = (1, all[0].inside);
        }
        for (index, &(number, note)) in notes.iter().enumerate() {
            let (described, own): (_, MachineSet) = (&all[number], 1 << number);
            let homes = &described.homes;
            let is_home = match note {
                Note::ArmMatched(arm) if homes.reaches[arm] != Reach::Fair => {
                    // An arm is heard to act only after the exits, which stop the machines inside.
                    if self.is_blow(number, arm, &notes[index + 1..]) {
                        (passage.barred, shaken) =
                            (passage.barred | own, shaken | described.inside);
                    }
                    false
                }
                Note::Stopped { .. } => {
                    swept |= own & shaken;
                    !described.resumes
                }
                Note::Changed { next, target, .. } => {
                    homes.finals.contains(&next)
                        || (number > 0 || self.home.is_none())
                            && (homes.defaults.contains(&target)
                                || homes.last_candidates.contains(&next))
                }
                Note::Done => true,
                _ => false,
            };
            if is_home {
                passage.home |= own & !(passage.barred | swept);
            }
        }
        if shaken != 0 {
            for (number, stance) in self.machines.stances(machine, None).iter().enumerate() {
                swept |= MachineSet::from(stance.life != Life::Running) << number & shaken;
            }
        }
        Passage { barred: passage.barred | swept, ..passage }
    }

    /// Whether the arm, which has just matched, goes on to strike its machine.
    fn is_blow(&self, number: usize, arm: usize, later: &[(usize, Note)]) -> bool {
        let homes = &self.machines.all[number].homes;
        let own = later.iter().filter(|&&(other, _)| other == number).map(|&(_, note)| note);
        let mut until_next = own.take_while(|&note| note != Note::ArmMatched(arm));
        // With `pass(..) else`, it may act and aim at nothing.
        until_next
            .find(|&note| matches!(note, Note::Aimed { .. }) || note == Note::ArmActed(arm))
            .is_some_and(|note| note != Note::ArmActed(arm))
            && until_next.any(|note| note == Note::ArmActed(arm))
            && until_next
                .find_map(
                    |note| if let Note::Changed { next, .. } = note { Some(next) } else { None },
                )
                .is_some_and(|next| {
                    homes.reaches[arm] == Reach::Blow || homes.finals.contains(&next)
                })
    }
}
