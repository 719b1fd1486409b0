//! Finds a situation on a map that is stuck, and what lies ahead of it.

use indexmap::IndexMap;

use super::escape::{Escapes, Luck};
use super::map::Map;
use crate::moves::Choice;
use crate::route;
use crate::trap::Trap;

/// The nearest in an exact map. With `is_partial`, a leaf may have a way home that the map lacks.
pub(super) fn nearest(map: &Map, machines: usize, is_partial: bool) -> Option<Trap> {
    let escapes = Escapes::new(map);
    let firsts = (0..machines).filter_map(|machine| {
        let outlook = escapes.outlook(machine, Luck::Best);
        Some((map.visited().find(|&node| outlook.is_stuck(node, is_partial))?, machine))
    });
    let (first, machine) = firsts.min()?;
    let moves = |node: u32| route::moves(&map.ways, map.ways[node as usize]);
    let (furthest, yields_to_blows) = ahead(map, first, machine);
    let leaves = furthest.into_iter().map(|(leaf, node)| (leaf, Some(moves(node)))).collect();
    Some(Trap { moves: moves(first), machine, leaves, yields_to_blows })
}

/// An outline's own ways are no real runs, so the moves to this situation are given.
pub(super) fn in_outline(map: &Map, node: u32, machine: usize, moves: Vec<Choice>) -> Trap {
    let (present, (furthest, yields_to_blows)) =
        (map.stance(node, machine).leaf, ahead(map, node, machine));
    let leaves =
        furthest.into_keys().map(|leaf| (leaf, (leaf == present).then(|| moves.clone()))).collect();
    Trap { moves, machine, leaves, yields_to_blows }
}

/// Each leaf that the machine can be in from there on, with the furthest such situation. Also whether a
/// barred move leads anywhere else.
fn ahead(map: &Map, first: u32, machine: usize) -> (IndexMap<&'static str, u32>, bool) {
    let (mut is_ahead, mut pending, mut struck_to) =
        (vec![false; map.len()], vec![first], Vec::new());
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut is_ahead[node as usize], true) {
            for &edge in map.edges(node) {
                let is_barred = map.label(edge).passage.barred >> machine & 1 == 1;
                if is_barred { &mut struck_to } else { &mut pending }.push(edge.to);
            }
        }
    }
    let ahead = map.visited().filter(|&node| is_ahead[node as usize]);
    let furthest: IndexMap<_, _> =
        ahead.map(|node| (map.stance(node, machine).leaf, node)).collect();
    let is_elsewhere = |node: &u32| {
        !map.visited().contains(node) || {
            let stance = map.stance(*node, machine);
            stance.is_home || !furthest.contains_key(stance.leaf)
        }
    };
    let yields_to_blows = struck_to.iter().any(is_elsewhere);
    (furthest, yields_to_blows)
}
