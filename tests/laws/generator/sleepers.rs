//! Trees of machines with no `update`, and with long times, so that most ticks have nothing to do.

use super::{Dice, Machine, noting, tangle};

pub(crate) fn tree(dice: &mut Dice) -> Vec<Machine> {
    let mut machines = tangle::tree(dice);
    for machine in &mut machines {
        // One in four keeps its mixture of plain time and time by updates.
        if dice.seed % 4 != 3 {
            machine.items[0] = "timed;".into();
        }
        if dice.one_in(3) && !machine.items.iter().any(|item| item.starts_with("time_scale")) {
            machine.items.push("time_scale(world.scale);".into());
        }
        add_arms_that_affect_each_other(machine, dice);
        for state in &mut machine.states {
            *state = slowed(&state.replace("Probe", "Quiet"));
        }
        for arm in machine.handlers.iter_mut().flat_map(|(_, arms)| arms) {
            *arm = slowed(arm);
        }
    }
    machines
}

/// A marker flips a flag, which opens windows and beats that a long step would cover again.
fn add_arms_that_affect_each_other(machine: &mut Machine, dice: &mut Dice) {
    let (state, flag, time) =
        (dice.pick(&["A", "Pair", "D"]), dice.number(0..=3), dice.number(1..=4));
    let block = noting(format!("Window({})", dice.label()));
    machine.on(
        "tick",
        [
            format!("{state} at({time}) => {{ world.flags ^= 1 << {flag} }}"),
            format!("{state} during(0..{time}) if world.flag({flag}) => {block}"),
            format!("_ every(4) if world.flag({flag}) => {block}"),
        ],
    );
    let (_, arms) = machine.handlers.iter_mut().find(|(name, _)| name.starts_with("Jab")).unwrap();
    arms.insert(0, format!("{} during(1..{}) => finish", dice.pick(&["B", "C", "E"]), time + 1));
}

/// The code, with every time in it five times as long.
fn slowed(code: &str) -> String {
    let mut is_timer = false;
    let slow = |piece: &str| {
        let has_times = is_timer;
        is_timer = ["lasts(", "cooldown(", "after(", "at(", "during(", "every("]
            .iter()
            .any(|word| piece.ends_with(word));
        let runs =
            piece.as_bytes().chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit());
        let runs = runs.map(|run| str::from_utf8(run).unwrap());
        runs.map(|run| {
            run.parse::<u32>()
                .ok()
                .filter(|_| has_times)
                .map_or(run.into(), |time| (5 * time).to_string())
        })
        .collect::<String>()
    };
    code.split_inclusive(['(', ')']).map(slow).collect::<String>()
}
