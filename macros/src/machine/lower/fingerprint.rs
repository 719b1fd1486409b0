//! A number that stands for what a declaration stores: names, their order and their kinds.
//!
//! Saves hold it, so a declaration must keep its number in every release. A new word may add to the
//! text only in the machines that use it.

use std::fmt::Write;

use super::marks::Mark;
use super::storage::Storage;
use crate::machine::ast::{Attributes, MultiKind, Restart};
use crate::machine::model::{Machine, Named};
use crate::syntax::words;

/// Its lowest bit says whether the default is an auto multi.
pub(super) fn fingerprint(machine: &Machine, storage: &Storage) -> u32 {
    let text = description(machine, storage);
    let hash = text
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let watches =
        matches!(machine.default.body.named, Named::Multi(multi) if machine.multis[multi].is_auto);
    hash << 1 | u32::from(watches)
}

fn description(machine: &Machine, storage: &Storage) -> String {
    let mut text = String::new();
    let mut line = |name: String, kinds: &[(&str, bool)]| {
        let kinds: Vec<_> =
            kinds.iter().filter_map(|&(kind, holds)| holds.then_some(kind)).collect();
        _ = writeln!(text, "{name}: {}", kinds.join(" "));
    };
    let skipped = |attributes: &Attributes| ("skipped", attributes.is_skipped());
    for state in &machine.states {
        line(
            format!("state {} {}", state.depth, words::text(&state.name)),
            &[
                ("unit", state.ty.is_unit),
                skipped(&state.attributes),
                ("data", state.data.is_some()),
                ("cooldown", state.traits.cooldown.is_some()),
                ("clock", storage.clocked.binary_search(&state.index).is_ok()),
                ("history", storage.resumed.binary_search(&state.index).is_ok()),
            ],
        );
        for run in &state.traits.runs {
            line(
                format!("machine {}", words::text(&run.name)),
                &[
                    skipped(&run.attributes),
                    ("resume", matches!(run.restart, Restart::Resume(_))),
                    ("pause", matches!(run.restart, Restart::Pause(_))),
                ],
            );
        }
    }
    for multi in &machine.multis {
        let is_sequence = multi.kind == MultiKind::Sequence;
        let mut entries: Vec<_> =
            multi.entries.iter().map(|entry| words::text(&entry.target.word)).collect();
        if !is_sequence {
            entries.sort();
        }
        let name = format!("multi {} of {}", words::text(&multi.name), entries.join(" "));
        line(name, &[("auto", multi.is_auto), ("sequence", is_sequence)]);
    }
    for (event, slot) in &storage.buffered {
        line(
            format!(
                "event {} of {} in {slot}",
                words::text(&event.name),
                event.payload.parts.len()
            ),
            &[],
        );
    }
    // Aliases and hooks decide what a patch can leave owing, and those are not stored.
    let marks = storage.marks.iter().filter(|mark| !matches!(mark, Mark::Owed(_) | Mark::Behind));
    let mut marks: Vec<_> = marks.map(|mark| mark.name(machine)).collect();
    marks.sort();
    line(
        format!("marks {}", marks.join(" ")),
        &[
            ("clock", storage.has_clock),
            ("dice", storage.has_dice),
            ("done", storage.status.done != 0),
            ("result", machine.header.result.is_some()),
            ("apart", storage.slots_apart.is_some()),
            ("settings", machine.settings.is_some()),
        ],
    );
    text
}
