//! The tables of game-sized machines: what they cost to build, and the stack that they need.

mod source;

use source::{Game, Writer};

use crate::options::Options;
use crate::package::{Cost, DEBUG_BUILD, Package, RELEASE_BUILD};
use crate::shell::{table_head, table_row};

const LEAVES: usize = 20;
const EVENTS: usize = 10;

/// Two series of one machine. In each, every machine is bigger than the one before.
fn series() -> [Vec<Game>; 2] {
    let game = |leaves, events| Game { machines: 1, leaves, events };
    [
        [1, 5, 10, 20, 30, 40, 60, 100].map(|events| game(LEAVES, events)).into(),
        [8, 20, 40, 60, 100, 200].map(|leaves| game(leaves, EVENTS)).into(),
    ]
}

/// A debug build, and the stack that it needs.
struct Trial {
    cost: Cost,
    stack_bytes: usize,
}

/// Builds and runs the twin, and then ours. They must do the same.
fn trials(package: &Package, game: Game, options: Options) -> [Trial; 2] {
    let [(twin, expected), (ours, checksum)] = [Writer::Hand, Writer::Macro].map(|writer| {
        let cost = package.rebuild(&game.source(writer), DEBUG_BUILD, options);
        let output = package.output();
        let (checksum, stack) = output.trim().split_once(' ').expect("two figures");
        (Trial { cost, stack_bytes: stack.parse().expect("a size") }, checksum.to_owned())
    });
    assert_eq!(checksum, expected, "the checksums of {game:?}");
    [twin, ours]
}

pub fn report_debug_build(options: Options) {
    let package = Package::ours();
    table_head(&["Debug build of five machines", "hand-written", "multistate"]);
    for events in [10, 40] {
        let game = Game { machines: 5, leaves: LEAVES, events };
        let [twin, ours] = trials(&package, game, options).map(|trial| trial.cost.cpu_seconds);
        let ratio = format!("{:.2}×", ours / twin);
        table_row([format!("{events} events each"), format!("{twin:.2} s"), ratio]);
    }
}

pub fn report_stack(options: Options) {
    let package = Package::ours();
    table_head(&["Leaves", "Events", "Stack of `handle`, hand-written", "multistate"]);
    for game in series().concat() {
        let sizes = trials(&package, game, Options { rounds: 1, ..options })
            .map(|trial| format!("{:.1} KB", trial.stack_bytes as f64 / 1024.0));
        table_row([game.leaves.to_string(), game.events.to_string()].into_iter().chain(sizes));
    }
}

/// A cliff shows as a ratio below 1.
pub fn report_cliff(options: Options) {
    let package = Package::ours();
    let over = "Over the row above";
    table_head(&["Leaves", "Events", "Debug build", over, "Release build", over]);
    for games in series() {
        let mut smaller: Option<[f64; 2]> = None;
        for game in games {
            let source = game.source(Writer::Macro);
            let seconds = [DEBUG_BUILD, RELEASE_BUILD]
                .map(|build| package.rebuild(&source, build, options).cpu_seconds);
            let cells = [0, 1].map(|build| {
                let ratio = smaller.map(|before| format!("{:.2}×", seconds[build] / before[build]));
                [format!("{:.2} s", seconds[build]), ratio.unwrap_or("–".to_owned())]
            });
            let size = [game.leaves.to_string(), game.events.to_string()];
            table_row(size.into_iter().chain(cells.concat()));
            smaller = Some(seconds);
        }
    }
}
