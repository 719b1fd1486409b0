//! A machine and those inside it, numbered in the order of a survey, so the outermost is 0.

use multistate::__tools::{Note, survey};
use multistate::{Graph, Machine, MultiKind};

pub(crate) struct Machines {
    pub(crate) all: Vec<Described>,
    pub(crate) have_dice: bool,
}

pub(crate) struct Described {
    pub(crate) graph: Graph,
    /// What goes before its names in a report, such as `fight.legs: `. Empty for the outermost.
    pub(crate) prefix: String,
    /// The number of the machine that runs it, and its field there.
    host: Option<(usize, &'static str)>,
}

/// Where one machine stands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stance {
    /// `None` while its host is not active.
    pub(crate) leaf: Option<&'static str>,
    /// Whether it is in its default or a `final` leaf, is done, or is not being run.
    pub(crate) is_home: bool,
}

impl Machines {
    pub(crate) fn inside(machine: &impl Machine) -> Self {
        let (mut all, mut hosts) = (Vec::<Described>::new(), Vec::<usize>::new());
        survey(machine, &mut |seen| {
            hosts.truncate(seen.depth);
            let host = hosts.last().copied().zip(seen.field);
            let prefix = host.map_or_else(String::new, |(host, field)| {
                format!("{}{field}: ", all[host].prefix.replace(": ", "."))
            });
            hosts.push(all.len());
            all.push(Described { graph: seen.graph, prefix, host });
        });
        let mut multis = all.iter().flat_map(|machine| machine.graph.multis());
        let mut states = all.iter().flat_map(|machine| machine.graph.states());
        let have_dice = multis.any(|multi| multi.kind() == MultiKind::Random)
            || states.any(|state| state.lasts_at_random());
        Self { have_dice, all }
    }

    /// Fills in each machine's stance, and gives the highest of all their clocks.
    pub(crate) fn look(&self, machine: &impl Machine, stances: &mut Vec<Stance>) -> u32 {
        stances.clear();
        let (mut highest, mut done_at_depth) = (0, None);
        survey(machine, &mut |seen| {
            // A machine that is done no longer ticks those inside it.
            done_at_depth = done_at_depth.filter(|&depth| depth < seen.depth);
            done_at_depth = done_at_depth.or(seen.is_done.then_some(seen.depth));
            let mut states = seen.graph.states().iter();
            let is_home = !seen.is_running
                || seen.is_in_default
                || done_at_depth.is_some()
                || states.any(|state| state.is_final() && state.name() == seen.current);
            stances.push(Stance { leaf: seen.is_running.then_some(seen.current), is_home });
            let clocks = seen.clocks.map(|(_, time)| time).chain(seen.elapsed);
            highest = highest.max(seen.other_time.try_into().unwrap_or(u32::MAX));
            highest = clocks.fold(highest, u32::max);
        });
        highest
    }

    /// Each note, with the number of the machine that it is about.
    pub(crate) fn attribute(&self, notes: &[Note]) -> impl Iterator<Item = (usize, Note)> {
        notes.iter().scan(0, |number, &note| {
            *number = match note {
                Note::Into { machine: field } => {
                    self.all.iter().position(|inner| inner.host == Some((*number, field)))?
                }
                Note::Out => self.all[*number].host?.0,
                _ => *number,
            };
            Some((*number, note))
        })
    }
}
