//! Machines that do little but run another. The outermost is called `Shell`, and each has a state `Host`.

use super::{Dice, Machine, tangle};

/// A tree `Top`, and a shell that can start it afresh.
pub(crate) fn tree_and_shell(dice: &mut Dice) -> Vec<Machine> {
    let mut machines = tangle::tree(dice);
    let mut shell = host("Shell", dice.any_timing(), "Top");
    shell.items.push("default Host;".into());
    shell.on("Restart", ["_ => force Host"]);
    machines.push(shell);
    machines
}

/// One behaviour that is entered from `Rest` and ends there: flat in `Top`, and at a depth of 1 to 3 in `Shell`.
pub(crate) fn flat_and_hosted(dice: &mut Dice) -> Vec<Machine> {
    let behaviour = tangle::behaviour(dice);
    let mut flat = Machine { name: "Top".into(), ..behaviour.clone() };
    for (handler, arms) in &mut flat.handlers {
        arms.iter_mut().for_each(|arm| *arm = arm.replace("=> done", "=> force Rest"));
        if ["Jab", "Kick", "Poke"].iter().any(|event| handler.starts_with(event)) {
            arms.insert(0, "Rest => {}".into());
        }
    }
    let begin = if flat.items.contains(&"default A;".into()) { "force A" } else { "force Life" };
    // The buffer makes it drop a kept press, as a machine's next start does.
    flat.on("Toggle buffer(0)", [format!("Rest => {begin}"), "_ => force Rest".into()]);
    flat.items.push("initial Rest;".into());

    let mut machines = vec![behaviour];
    for level in 0..dice.seed % 3 {
        let inner = &machines.last().unwrap().name;
        let mut relay = host(&format!("Relay{level}"), dice.any_timing(), inner);
        relay.items.push("default Host;".into());
        relay.on(if dice.later_word_one_in(2) { "inner.done" } else { "finish" }, ["_ => done"]);
        machines.push(relay);
    }
    let mut shell = host("Shell", dice.timing(), &machines.last().unwrap().name);
    shell.items.push("default Rest;".into());
    shell.on("_", ["Rest => {}"]);
    shell.on("Toggle", ["Rest => Host", "_ => force Rest"]);
    shell.on(if dice.later_word_one_in(2) { "inner.done" } else { "finish" }, ["_ => Rest"]);

    // `Rest` has no `lasts`, since an overshoot does not cross a start or `done`.
    let (time, is_scaled) = (dice.number(1..=4), dice.later_word_one_in(2));
    let blocks = dice.marker_and_window("Rest", time, false);
    for (machine, begin) in [(&mut flat, begin), (&mut shell, "Host")] {
        machine.states.push("Rest: Probe = Probe::new(\"Rest\")".into());
        machine.on("tick", &blocks);
        machine.on("tick", [format!("Rest after({time}) => {begin}")]);
        machine.items.extend(is_scaled.then(|| "time_scale(world.scale);".into()));
    }
    machines.extend([shell, flat]);
    machines
}

fn host(name: &str, timing: &str, inner: &str) -> Machine {
    let mut machine = Machine::new(name, timing);
    machine.states.push(format!("{} runs(inner: {inner})", machine.probe("Host")));
    machine.on("_", ["Host => pass(inner)"]);
    machine
}
