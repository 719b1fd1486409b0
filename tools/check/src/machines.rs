//! A machine and those inside it, numbered in the order of a survey, so the outermost is 0.

use multistate::__tools::{Note, survey};
use multistate::{Graph, Machine, Restart};

use crate::home::Homes;

/// A bit for each machine, by its number.
pub(crate) type MachineSet = u128;

pub(crate) struct Machines {
    pub(crate) all: Vec<Described>,
}

pub(crate) struct Described {
    pub(crate) graph: Graph,
    pub(crate) leaves: Vec<&'static str>,
    pub(crate) homes: Homes,
    /// What goes before its names in a report, such as `fight.legs: `. Empty for the outermost.
    pub(crate) prefix: String,
    pub(crate) resumes: bool,
    /// The machines inside it, at any depth.
    pub(crate) inside: MachineSet,
    /// The number of the machine that runs it, and its field there.
    host: Option<(usize, &'static str)>,
}

impl Described {
    pub(crate) fn leaf(&self, name: &str) -> usize {
        self.leaves.iter().position(|&leaf| leaf == name).expect("notes name the machine's leaves")
    }
}

impl Machines {
    pub(crate) fn inside(machine: &impl Machine) -> Self {
        let (mut all, mut hosts) = (Vec::<Described>::new(), Vec::<usize>::new());
        survey(machine, &mut |seen| {
            assert!(
                all.len() < MachineSet::BITS as usize,
                "the checker follows at most 128 machines"
            );
            hosts.truncate(seen.depth);
            for &host in &hosts {
                all[host].inside |= 1 << all.len();
            }
            let host = hosts.last().copied().zip(seen.field);
            let prefix = host.map_or_else(String::new, |(host, field)| {
                format!("{}{field}: ", all[host].prefix.replace(": ", "."))
            });
            let resumes = host.is_some_and(|(host, field)| {
                let mut runs = all[host].graph.states().iter().flat_map(|state| state.machines());
                runs.any(|run| run.name() == field && run.restart() == Restart::Resume)
            });
            let leaves = seen.graph.states().iter().filter(|state| state.is_leaf());
            hosts.push(all.len());
            all.push(Described {
                graph: seen.graph,
                leaves: leaves.map(|leaf| leaf.name()).collect(),
                homes: Homes::of(&seen.graph),
                prefix,
                resumes,
                inside: 0,
                host,
            });
        });
        Self { all }
    }

    pub(crate) fn everyone(&self) -> MachineSet {
        self.all[0].inside | 1
    }

    /// The machine that this note and those after it are about.
    pub(crate) fn subject_of(&self, note: Note, before: usize) -> usize {
        let subject = match note {
            Note::Into { machine: field } => {
                self.all.iter().position(|inner| inner.host == Some((before, field)))
            }
            Note::Out => self.all[before].host.map(|(host, _)| host),
            _ => None,
        };
        subject.unwrap_or(before)
    }
}
