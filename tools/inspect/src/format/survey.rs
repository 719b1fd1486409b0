//! Where each machine stands after a call, and what its timers read.

use multistate::__tools::{self as tools, Life, Survey};
use multistate::Machine;
use serde::Serialize;

type Name = &'static str;

/// One machine. They come in the order of the chart, each host before those that it runs.
#[derive(PartialEq, Serialize)]
pub(crate) struct Place {
    leaf: Name,
    watching: Option<Name>,
    following: Option<Name>,
    active: bool,
    finished: bool,
    done: bool,
}

/// The machine's number, the kind of timer, whose it is, and its time.
#[derive(PartialEq, Serialize)]
pub(crate) struct Timer(usize, Name, Name, u32);

pub(crate) fn survey(machine: &impl Machine, places: &mut Vec<Place>, timers: &mut Vec<Timer>) {
    tools::survey(machine, &mut |survey: Survey<'_>| {
        let number = places.len();
        places.push(Place {
            leaf: survey.current,
            watching: survey.watching,
            following: survey.following,
            active: survey.life == Life::Running,
            finished: survey.is_finished,
            done: survey.is_done,
        });
        let timer = |kind| move |(name, time)| Timer(number, kind, name, time);
        if survey.life == Life::Running {
            let leaf = survey.elapsed.map(|time| (survey.current, time));
            timers.extend(survey.clocks.chain(leaf).map(timer("clock")));
        }
        timers.extend(survey.cooldowns.filter(|&(_, time)| time > 0).map(timer("cooldown")));
        timers.extend(survey.kept.map(timer("kept")));
    });
}
