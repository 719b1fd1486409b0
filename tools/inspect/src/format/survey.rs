//! Where each machine stands after a call, and what its timers read.

use multistate::__tools::{self as tools, Life, Survey};
use multistate::Machine;
use serde::Serialize;

use super::scribe::Standing;
use super::story::Found;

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

/// How the machines stand now, beside how the last recorded call left them.
pub(crate) fn differences(
    (places, timers): (&[Place], &[Timer]),
    (old_places, old_timers): (&[Place], &[Timer]),
) -> impl Iterator<Item = Found> {
    fn own(timers: &[Timer], place: usize) -> impl Iterator<Item = &Timer> {
        timers.iter().filter(move |timer| timer.0 == place)
    }
    let leaf = |place: &Place| place.active.then_some(place.leaf);
    places.iter().enumerate().filter_map(move |(place, now)| {
        let old = old_places.get(place);
        let differs = old
            .map_or(now.active, |old| old != now || own(timers, place).ne(own(old_timers, place)));
        differs.then(|| Found {
            place,
            from: old.and_then(leaf),
            to: leaf(now),
            first: old.is_none(),
        })
    })
}

/// Replaces what is in the three lists.
pub(crate) fn survey(
    machine: &impl Machine,
    places: &mut Vec<Place>,
    timers: &mut Vec<Timer>,
    standings: &mut Vec<Standing>,
) {
    places.clear();
    timers.clear();
    standings.clear();
    tools::survey(machine, &mut |survey: Survey<'_>| {
        standings.push(Standing {
            depth: survey.depth,
            field: survey.field,
            graph: survey.graph,
            leaf: survey.current,
            is_in_leaf: matches!(survey.life, Life::Running | Life::Paused),
            starting: None,
        });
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
