//! Situations a second, beside stateright: both go tick by tick through the same hero, on all cores.

#![allow(dead_code, reason = "the machine is shared with the checker's tests")]

#[path = "../../../../tools/check/tests/behaviour/knight.rs"]
mod knight;

use std::time::Instant;

use knight::{Body, Knight, KnightEvent, PRESSES, knight};
use stateright::{Checker, Model, Property};

const SITUATIONS: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
enum Move {
    Tick,
    Event(KnightEvent),
    Block,
    Ledge,
}

struct Game;

impl Model for Game {
    type State = (Knight, Body);
    type Action = Move;

    fn init_states(&self) -> Vec<Self::State> {
        vec![knight(false).initial()]
    }

    fn actions(&self, _: &Self::State, moves: &mut Vec<Move>) {
        let events = PRESSES.into_iter().chain([KnightEvent::Hit, KnightEvent::HeavyHit]);
        moves.extend(
            [Move::Tick]
                .into_iter()
                .chain(events.map(Move::Event))
                .chain([Move::Block, Move::Ledge]),
        );
    }

    fn next_state(&self, last: &Self::State, next: Move) -> Option<Self::State> {
        let (mut knight, mut body) = last.clone();
        match next {
            Move::Tick => _ = knight.tick(&mut body),
            Move::Event(event) => _ = knight.handle(event, &mut body),
            Move::Block => body.holds_block ^= true,
            Move::Ledge => body.is_grounded = false,
        }
        Some((knight, body))
    }

    fn properties(&self) -> Vec<Property<Self>> {
        vec![Property::always("health is at most 3", |_, (_, body): &Self::State| body.health <= 3)]
    }
}

fn measure(name: &str, search: impl Fn() -> usize) {
    let began = Instant::now();
    let situations = search();
    println!("| {name} | {:.0} |", situations as f64 / began.elapsed().as_secs_f64());
}

fn main() {
    let ours = || {
        let explorer = knight(false).always("health is at most 3", |_, body| body.health <= 3);
        explorer.limit(SITUATIONS).exact_limit(SITUATIONS).on_progress(|_| {})
    };
    measure("By `Debug` text", || ours().par_run().situations());
    measure("With the context as its `key`", || {
        ours().key(|_, body| body.clone()).par_run().situations()
    });
    measure("stateright", || {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // It counts a situation each time that a move comes to it.
        let checker = Game.checker().threads(cores).target_state_count(10 * SITUATIONS);
        checker.spawn_bfs().join().unique_state_count()
    });
}
