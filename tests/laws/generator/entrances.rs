//! A random stay, with every way into it. Only the stay's own states leave notes.

use super::{Dice, Machine};

pub(crate) fn machine(dice: &mut Dice) -> Machine {
    let mut machine = Machine::new("Top", "timed by updates;");
    let first = leaf(dice, &mut machine, "First");
    let stay = if dice.one_in(2) {
        let second = leaf(dice, &mut machine, "Second");
        let time = dice.number(3..=12);
        let lasts = if dice.one_in(2) { dice.lasts_at_least(time) } else { String::new() };
        machine.on("tick", dice.marker_and_window("Both", time, true));
        machine.on("tick", [dice.beat("Both", 1..=4)]);
        machine.on("finish", ["First => Second"]);
        format!("{} {lasts} {{ {first}, {second} }}", machine.probe("Both"))
    } else {
        first
    };
    let [lead, detour] =
        ["Lead", "Detour"].map(|state| format!("{state}: () lasts({})", dice.number(1..=4)));
    machine.states = vec!["Idle: ()".into(), "Lurk: ()".into(), lead, detour, stay];
    machine.items.extend(
        [
            "default Idle;",
            "initial First;",
            "sequence Chain = [Lead, First];",
            "best multi Urge = [First: world.score(2)];",
            "auto multi Watch = [Urge, Lurk];",
        ]
        .map(String::from),
    );
    machine.on("Poke", ["_ => only First"]);
    machine.on("Jab buffer(9)", ["Idle if world.flag(0) => only First", "_ => wait"]);
    machine.on("Kick", ["_ => Chain"]);
    machine.on("Toggle", ["_ => Watch"]);
    machine.on("tick", ["Idle if world.flag(1) => only First", "Idle if world.flag(3) => Detour"]);
    machine.on("finish", ["Detour => only First"]);
    machine
}

fn leaf(dice: &mut Dice, machine: &mut Machine, name: &str) -> String {
    let time = dice.number(1..=7);
    machine.on("tick", dice.marker_and_window(name, time, true));
    machine.on("tick", [dice.beat(name, 1..=3)]);
    let probe = machine.probe(name);
    match dice.number(0..=3) {
        0 => format!("{probe}.finishing_at({time})"),
        1 => {
            machine.on("tick", [format!("{name} after({time}) => finish")]);
            probe
        }
        _ => format!("{probe} {}", dice.lasts_at_least(time)),
    }
}
