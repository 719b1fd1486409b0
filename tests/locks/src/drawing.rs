//! Draws cases for a tree.

use fastrand::Rng;

use crate::blueprint::Blueprint;
use crate::case::{Case, Move, Rule, Vary};
use crate::slot::{Purpose, Slot};
use crate::trees::IS_QUICK;
use crate::world::{Condition, Effect, Entry, Input, Speed};

const CONDITIONS: [Condition; 7] = {
    use Condition::*;
    [Lit, Lit, Dark, Wet, Dry, Hurt, Alive]
};

pub(crate) fn case(blueprint: &'static Blueprint, dice: &mut Rng) -> Case {
    let rule = chance(dice, 45).then(|| {
        let machine = dice.usize(..blueprint.machines.len());
        // The early leaves are the ones most often reached.
        let leaves = blueprint.machines[machine].leaves;
        let leaf = leaves[dice.usize(..leaves.len()).min(dice.usize(..leaves.len()))];
        Rule { machine, leaf, condition: pick(dice, &CONDITIONS) }
    });
    let step = if chance(dice, 15) { 2 } else { 1 };
    // The share, in percent, of what multiplies the situations: effects, varies, beats, cooldowns and buffers.
    let plenty = pick(dice, if IS_QUICK { &[20, 35, 50, 80] } else { &[35, 60, 100, 100] });
    let (table, moves) = (table(blueprint, plenty, dice), moves(blueprint, plenty, dice));
    Case { blueprint, table, is_lit: dice.bool(), step, moves, rule }
}

fn table(blueprint: &Blueprint, plenty: u32, dice: &mut Rng) -> Vec<Entry> {
    // Some tables are sparse and careful, and some are crowded and careless.
    let (crowding, doubt) = (pick(dice, &[15, 30, 50]), pick(dice, &[0, 10, 30]));
    let mut table: Vec<Entry> = Vec::new();
    let mut stretchable = Vec::new();
    for (index, &(_, slot)) in blueprint.slots.iter().enumerate() {
        let is_on = table.last() != Some(&Entry::If(Condition::Never));
        let entry = match slot {
            Slot::Switch(Purpose::Staple) => switch(dice, 92, 0),
            Slot::Switch(Purpose::Ending) => switch(dice, 100 - doubt / 3, doubt),
            Slot::Switch(Purpose::Entrance) => switch(dice, crowding + 35, 25),
            Slot::Switch(Purpose::Extra) => switch(dice, crowding, 35),
            Slot::Switch(Purpose::Rare) => switch(dice, crowding * plenty / 150, 60),
            Slot::Guard | Slot::Figure => switch(dice, 92, 45),
            Slot::Effect if !chance(dice, plenty) => Entry::Do(Effect::Nothing),
            Slot::Effect => Entry::Do(effect(dice)),
            Slot::Moment | Slot::Period if !is_on => Entry::Time(0),
            Slot::Window if !is_on => Entry::Window(0, None),
            Slot::Moment => Entry::Time(dice.u32(0..=3)),
            Slot::Period => Entry::Time(pick(dice, &[1, 2, 2, 3, 4])),
            Slot::Window => {
                let start = dice.u32(0..=2);
                let is_ending = blueprint.slots[index - 1].1 == Slot::Switch(Purpose::Ending);
                let closes = chance(dice, if is_ending { doubt + 5 } else { 70 });
                Entry::Window(start, closes.then(|| start + dice.u32(1..=2)))
            }
            Slot::Duration => Entry::Time(pick(dice, &[0, 1, 2, 2, 3, 3])),
            Slot::RandomDuration => {
                let low = dice.u32(1..=2);
                Entry::Range(low, low + dice.u32(0..=2))
            }
            Slot::Cooldown | Slot::Buffer if chance(dice, plenty / 2) => {
                Entry::Time(dice.u32(1..=3))
            }
            Slot::Cooldown | Slot::Buffer => Entry::Time(0),
        };
        let is_timer = matches!(slot, Slot::Moment | Slot::Window | Slot::Period);
        if !matches!(entry, Entry::If(_) | Entry::Do(_)) && (is_on || !is_timer) {
            stretchable.push(index);
        }
        table.push(entry);
    }
    // Only a few times are long, since each multiplies the situations.
    dice.shuffle(&mut stretchable);
    for &index in
        stretchable.iter().take(pick(dice, if IS_QUICK { &[1, 1, 2] } else { &[0, 1, 2, 2, 3, 4] }))
    {
        table[index] = stretched(table[index], dice);
    }
    table
}

fn stretched(entry: Entry, dice: &mut Rng) -> Entry {
    let long = if dice.bool() { dice.u32(8..=12) } else { dice.u32(8..=25) };
    match entry {
        Entry::Range(low, high) => Entry::Range(long, long + high - low),
        Entry::Window(start, Some(_)) if dice.bool() => Entry::Window(start, Some(long)),
        Entry::Window(start, end) => Entry::Window(long, end.map(|end| long + end - start)),
        _ => Entry::Time(long),
    }
}

fn switch(dice: &mut Rng, percent_on: u32, percent_conditional: u32) -> Entry {
    Entry::If(if !chance(dice, percent_on) {
        Condition::Never
    } else if chance(dice, percent_conditional) {
        pick(dice, &CONDITIONS)
    } else {
        Condition::Always
    })
}

fn effect(dice: &mut Rng) -> Effect {
    use Effect::*;
    pick(dice, &[Light, Darken, Soak, Dry, FlipLight, Wound, Wound, Heal])
}

fn moves(blueprint: &Blueprint, plenty: u32, dice: &mut Rng) -> Vec<Move> {
    let mut moves = Vec::new();
    let has_menu = blueprint.machines[0].name == "Shell";
    let events = [
        (Input::Attack, 85, 3),
        (Input::Dodge, 85, 8),
        (Input::Use, 85, 3),
        (Input::Hit, 60, 35),
        (Input::Kill, 40, 20),
        (Input::Escape, if has_menu { 90 } else { 0 }, 5),
    ];
    for (event, percent, percent_hazard) in events {
        if chance(dice, percent) {
            moves.push(if chance(dice, percent_hazard) {
                Move::Hazard(event)
            } else {
                Move::Event(event)
            });
        }
    }

    let root = &blueprint.machines[0];
    let targets = [root.leaves, root.defaults].concat();
    let speed = pick(dice, &[Speed::Frozen, Speed::Half, Speed::Double]);
    let optional = [
        (
            Move::Vary(Vary::Undergo(pick(
                dice,
                &[Effect::FlipLight, Effect::FlipLight, Effect::Darken],
            ))),
            50,
        ),
        (Move::Vary(Vary::Undergo(Effect::Soak)), 15),
        (Move::Vary(Vary::Undergo(Effect::Wound)), 30),
        (Move::Vary(Vary::Undergo(Effect::Heal)), 12),
        (
            Move::Vary(Vary::SwitchSpeed(speed)),
            if blueprint.declaration.contains("time_scale") { 40 } else { 0 },
        ),
        (Move::Tick(3), 15),
        (Move::TrySet(pick(dice, &targets)), 15),
        (Move::ForceSet(pick(dice, &targets)), 15),
    ];
    moves.extend(
        optional
            .into_iter()
            .filter(|&(_, percent)| chance(dice, percent * (plenty + 25) / 125))
            .map(|(next, _)| next),
    );
    moves
}

pub(crate) fn chance(dice: &mut Rng, percent: u32) -> bool {
    dice.u32(..100) < percent
}

pub(crate) fn pick<T: Copy>(dice: &mut Rng, choices: &[T]) -> T {
    choices[dice.usize(..choices.len())]
}
