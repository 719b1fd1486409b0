//! The search against brute force, on machines whose arms and times come from a random table.
//!
//! The brute force drives the machine by its own methods, and keeps every situation whole. It has no
//! horizon: it stops ticking a state whose clock is far above every bound in the tables.

use std::collections::HashMap;

use fastrand::Rng;
use multistate::state_machine;
use multistate_check::explore;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Table {
    /// The time from which each arm holds, if it ever does.
    times: [Option<u32>; 9],
    is_lit: bool,
}

impl Table {
    fn has(&self, arm: usize) -> bool {
        self.times[arm].is_some()
    }

    fn time(&self, arm: usize) -> u32 {
        self.times[arm].unwrap_or(0)
    }
}

state_machine! {
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    machine Maze(t: Table) {
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
        states { Hall: (), Crypt: () cooldown(2), Tower: (), Well: () }
        timed;
        default Hall;

        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        enum MazeEvent;
        on Knock buffer(2) {
            Hall after(t.time(0)) if t.has(0) => Crypt,
            Hall after(t.time(1)) if t.has(1) && t.is_lit => Tower,
            Crypt during(..t.time(2)) => Hall,
            Tower during(t.time(3)..=t.time(3) + 1) if t.has(3) => Well,
            Well after(t.time(4)) if t.has(4) && t.is_lit => Crypt,
            _ => wait,
        }
        on tick {
            Crypt after(t.time(5)) if t.has(5) && t.is_lit => Tower,
            Tower after(t.time(6)) if t.has(6) => finish,
            Well during(..t.time(7)) if !t.is_lit => Hall,
            Crypt after(t.time(8)) if t.has(8) => Well,
        }
    }
}

/// For each situation: its leaf, its distance from the start, and whether it can get home.
fn brute_force(start: (Maze, Table)) -> Vec<(MazeStateId, usize, bool)> {
    let mut numbers = HashMap::from([(start.clone(), 0)]);
    let (mut all, mut edges, mut from) = (vec![(start, 0)], Vec::new(), 0);
    while let Some((situation, depth)) = all.get(from).cloned() {
        for input in 0..3 {
            let (mut maze, mut table) = situation.clone();
            match input {
                0 if maze.elapsed() < 30 => _ = maze.tick(&mut table),
                0 => {
                    // Only a tick that changes the state is followed from here.
                    if maze.tick(&mut table).is_none() {
                        continue;
                    }
                }
                1 => _ = maze.handle(MazeEvent::Knock, &mut table),
                _ => table.is_lit = false,
            }
            let to = *numbers.entry((maze.clone(), table.clone())).or_insert_with(|| {
                all.push(((maze, table), depth + 1));
                all.len() - 1
            });
            edges.push((from, to));
        }
        from += 1;
    }
    let leaves = all.iter().map(|((maze, _), depth)| (maze.current(), *depth));
    let mut facts: Vec<_> =
        leaves.map(|(it, depth)| (it, depth, it == MazeStateId::Hall)).collect();
    while let Some(&(from, _)) =
        edges.iter().rev().find(|&&(from, to)| facts[to].2 && !facts[from].2)
    {
        facts[from].2 = true;
    }
    facts
}

#[test]
fn the_shortest_traces_are_those_of_brute_force() {
    let mut stuck = 0;
    for seed in 0..100 {
        let mut rng = Rng::with_seed(seed);
        let times = [(); 9].map(|()| (rng.u8(..12) > 0).then(|| rng.u32(..9)));
        let mut table = Table { times, is_lit: true };
        let maze = Maze::new(MazeStates::default(), &mut table);
        let facts = brute_force((maze.clone(), table.clone()));
        let explorer = explore(maze, table).events([MazeEvent::Knock]);
        let found = explorer.vary("dusk", |table| table.is_lit = false).run();

        assert!(found.is_complete());
        let nearest_trap = facts.iter().find(|fact| !fact.2).map(|fact| fact.1);
        assert_eq!(found.stuck().map(|trace| trace.len()), nearest_trap, "seed {seed}: {found}");
        for &leaf in MazeStateId::ALL {
            let nearest = facts.iter().find(|fact| fact.0 == leaf).map(|fact| fact.1);
            assert_eq!(found.way_to(leaf).map(|trace| trace.len()), nearest, "seed {seed}: {leaf}");
        }
        stuck += usize::from(nearest_trap.is_some());
    }
    assert!((20..=80).contains(&stuck), "both answers should be common, but {stuck} are stuck");
}
