//! What one move is worth to one machine.

use multistate::Restart;

use super::home::{Life, Standing};
use crate::blueprint::{Blueprint, Plan};
use crate::journal::Record;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Worth {
    /// The machine is home at some moment of the move, ahead of any blow.
    GetsHome,
    /// It counts as a step of a way home.
    Open,
    Barred,
}

struct Blow {
    machine: usize,
    /// The first record of its change.
    begins: usize,
    aims_at_default: bool,
}

/// The journal of a move that is no hazard.
pub(super) struct Story<'a> {
    blueprint: &'a Blueprint,
    records: &'a [Record],
    blows: Vec<Blow>,
}

impl<'a> Story<'a> {
    pub(super) fn new(blueprint: &'a Blueprint, records: &'a [Record]) -> Self {
        let blows =
            (0..records.len()).filter_map(|index| blow_at(blueprint, records, index)).collect();
        Self { blueprint, records, blows }
    }

    pub(super) fn worth(&self, machine: usize, before: Standing, after: Standing) -> Worth {
        let bars = |blow: &&Blow| {
            blow.machine == machine
                || self.blueprint.hostings(machine).any(|hosting| hosting.outer == blow.machine)
                    && !blow.aims_at_default
                    && self.puts_away(machine, before.life, after.life)
        };
        let blow = self.blows.iter().find(bars);
        let unbarred = &self.records[..blow.map_or(self.records.len(), |blow| blow.begins)];
        let is_sent_home = blow.is_some_and(|blow| blow.machine == machine && blow.aims_at_default);
        if is_sent_home || unbarred.iter().any(|record| self.is_homecoming(machine, record)) {
            Worth::GetsHome
        } else if blow.is_some() {
            Worth::Barred
        } else {
            Worth::Open
        }
    }

    /// Whether the move stops, pauses or suspends the machine, even if it then starts it again.
    fn puts_away(&self, machine: usize, before: Life, after: Life) -> bool {
        before != after && after != Life::Running
            || self.blueprint.hostings(machine).enumerate().any(|(distance, hosting)| {
                let reaches_it = distance == 0 || before == Life::Running || hosting.restart == Restart::Afresh;
                let leaves_host = |record: &Record| matches!(record, Record::HostLeft { machine } if *machine == hosting.outer);
                reaches_it && self.records.iter().any(leaves_host)
            })
    }

    fn is_homecoming(&self, subject: usize, record: &Record) -> bool {
        let plan = &self.blueprint.machines[subject];
        let mut hostings = self.blueprint.hostings(subject);
        match *record {
            Record::Changed { machine, leaf, .. } if machine == subject => {
                chooses_default(plan, record)
                    || plan.last_candidates.contains(&leaf)
                    || plan.finals.contains(&leaf)
            }
            Record::Done { machine } => {
                machine == subject || hostings.any(|hosting| hosting.outer == machine)
            }
            // Leaving the host of a machine that starts afresh stops it for good, with all inside it.
            Record::HostLeft { machine } => {
                plan.hosting.as_ref().is_some_and(|own| own.restart != Restart::Resume)
                    && hostings.any(|hosting| {
                        hosting.outer == machine && hosting.restart == Restart::Afresh
                    })
            }
            Record::Changed { .. } | Record::Wildcard { .. } => false,
        }
    }
}

fn blow_at(blueprint: &Blueprint, records: &[Record], index: usize) -> Option<Blow> {
    let Record::Wildcard { machine, insists } = records[index] else { return None };
    let plan = &blueprint.machines[machine];
    let (change, leaf) = records[index..].iter().find_map(|record| match *record {
        Record::Changed { machine: changed, leaf, .. } if changed == machine => {
            Some((record, leaf))
        }
        _ => None,
    })?;
    // An arm's block runs after the exits of its change.
    let exits = records[..index]
        .iter()
        .rev()
        .take_while(|record| matches!(record, Record::HostLeft { .. }));
    (insists || plan.finals.contains(&leaf)).then(|| Blow {
        machine,
        begins: index - exits.count(),
        aims_at_default: chooses_default(plan, change),
    })
}

fn chooses_default(plan: &Plan, record: &Record) -> bool {
    matches!(record, Record::Changed { target, is_candidate: true, .. } if plan.defaults.contains(target))
}
