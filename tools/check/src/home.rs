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
    sequences: Vec<Name>,
    /// What each arm does to the machine, if its pattern is `_`.
    reaches: Vec<Reach>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Fair,
    /// Unless it aims at a default, it is a blow if it enters a `final` leaf.
    Sweeping,
    /// The same whatever it enters.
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
        let sequences = graph.multis().iter().filter(|multi| multi.kind() == MultiKind::Sequence);
        Self {
            sequences: sequences.map(|sequence| sequence.name()).collect(),
            finals: finals.map(|leaf| leaf.name()).collect(),
            reaches: graph.arms().iter().map(reach).collect(),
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

fn reach(arm: &ArmInfo) -> Reach {
    // A state that finishes has not been struck, and in news `_` names the host.
    let is_from_outside = arm.trigger() != "finish" && !arm.trigger().contains('.');
    match arm.otherwise().unwrap_or(arm.action()) {
        _ if !arm.pattern().is_empty() || !is_from_outside => Reach::Fair,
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
    /// It stands at home, but may be frozen there for good. It is home once a tick reaches it.
    pub(crate) is_home_if_thawed: bool,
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
            let has_ended = seen.life == Life::Stopped
                || done_at_depth.is_some()
                || homes.finals.contains(&seen.current);
            let stands_at_home =
                says_home.filter(|_| seen.depth == 0).unwrap_or_else(is_in_default);
            let may_be_frozen = seen.life == Life::Running && seen.graph.time_scale().is_some();
            stances.push(Stance {
                leaf: seen.current,
                life: seen.life,
                is_home: has_ended || stands_at_home && !may_be_frozen,
                is_home_if_thawed: stands_at_home && may_be_frozen,
            });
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
    /// `before` is where the machines stood, and `machine` is as the move has left it.
    pub(crate) fn passage(
        &self,
        input: &Input<'_, M, C>,
        notes: &[(usize, Note)],
        before: &[Stance],
        machine: &M,
    ) -> Passage {
        let all = &self.machines.all;
        if input.is_hazard {
            return Passage { home: 0, barred: self.machines.everyone() };
        }
        let mut passage = Passage::default();
        // The machines inside one that has been struck, and those of them that this has put away.
        let (mut shaken, mut swept): (MachineSet, MachineSet) = (0, 0);
        if let Deed::Request(Manner::Force, target) = input.deed
            && !all[0].homes.defaults.contains(&target.name())
        {
            (passage.barred, shaken) = (1, all[0].inside);
        }
        let mut frozen: MachineSet = 0;
        for (index, &(number, note)) in notes.iter().enumerate() {
            let (described, own): (_, MachineSet) = (&all[number], 1 << number);
            let homes = &described.homes;
            let is_home = match note {
                // An arm is heard to act only after the exits, which stop the machines inside.
                Note::ArmMatched(arm)
                    if homes.is_blow(arm, of(number, notes[index + 1..].iter())) =>
                {
                    (passage.barred, shaken) = (passage.barred | own, shaken | described.inside);
                    false
                }
                Note::Stopped { .. } => {
                    swept |= own & shaken;
                    !described.resumes
                }
                Note::Changed { next, target, .. } => {
                    let is_default = || {
                        homes.last_candidates.contains(&next)
                            || homes.is_chosen(target, of(number, notes[..index].iter().rev()))
                    };
                    homes.finals.contains(&next)
                        || (number > 0 || self.home.is_none()) && frozen & own == 0 && is_default()
                }
                Note::Done => true,
                Note::Scaled(_) => before[number].is_home_if_thawed,
                Note::Frozen => {
                    frozen |= own;
                    false
                }
                _ => false,
            };
            if is_home {
                passage.home |= own & !(passage.barred | swept);
            }
        }
        if shaken != 0 {
            for (number, (old, new)) in
                before.iter().zip(self.machines.stances(machine, None)).enumerate()
            {
                let is_put_away = new.life != Life::Running && new.life != old.life;
                swept |= MachineSet::from(is_put_away) << number & shaken;
            }
        }
        Passage { barred: passage.barred | swept, ..passage }
    }
}

/// The notes about one machine.
fn of<'n>(
    machine: usize,
    notes: impl Iterator<Item = &'n (usize, Note)>,
) -> impl Iterator<Item = Note> {
    notes.filter(move |&&(other, _)| other == machine).map(|&(_, note)| note)
}

impl Homes {
    /// Whether the arm, which has just matched, goes on to strike its machine.
    fn is_blow(&self, arm: usize, later: impl Iterator<Item = Note>) -> bool {
        let mut later = later.take_while(|&note| note != Note::ArmMatched(arm));
        let acts = Note::ArmActed(arm);
        // With `pass(..) else`, it may act and aim at nothing.
        let aims = |note: Note| matches!(note, Note::Aimed { .. });
        let strikes = |note| match note {
            Note::Changed { target, .. } if self.defaults.contains(&target) => Some(false),
            Note::Changed { next, .. } => {
                Some(self.reaches[arm] == Reach::Blow || self.finals.contains(&next))
            }
            _ => None,
        };
        self.reaches[arm] != Reach::Fair
            && later.find(|&note| aims(note) || note == acts).is_some_and(aims)
            && later.any(|note| note == acts)
            && later.find_map(strikes) == Some(true)
    }

    /// Whether a change has chosen a default. A sequence's later steps name it too, but do not start it.
    fn is_chosen(&self, target: Name, earlier: impl Iterator<Item = Note>) -> bool {
        let mut of_search = earlier.take_while(|note| !matches!(note, Note::Aimed { .. }));
        self.defaults.contains(&target)
            && (!self.sequences.contains(&target)
                || of_search.any(|note| matches!(note, Note::Starting { .. })))
    }
}
