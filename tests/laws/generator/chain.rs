//! A ring of states that last, with timed blocks. No stay is cut short, and each lap begins in `Leaf0`.

use super::{Dice, Machine, noting};

/// No duration or period is shorter. The tests' short steps go up to it.
const SHORTEST: u32 = 5;

pub(crate) fn machine(dice: &mut Dice) -> Machine {
    let mut ring = Ring { machine: Machine::new("Top", dice.timing()), leaves: Vec::new() };
    let (first, _) = ring.lasting_leaf(dice);
    ring.machine.states.push(first);
    for link in 0..dice.number(1..=3) {
        let state = match dice.number(0..=2) {
            0 => ring.lasting_leaf(dice).0,
            1 => ring.lasting_parent(dice, &format!("Parent{link}")),
            _ => ring.parent_of_lasting_leaves(dice, &format!("Parent{link}")),
        };
        ring.machine.states.push(state);
    }
    if dice.seed.is_multiple_of(5) {
        // The ring stalls here if a step jumps over the window.
        let opens = dice.number(1..=6);
        ring.machine.states.push("Gate: ()".into());
        ring.machine.on("tick", [format!("Gate during({opens}..={opens}) => finish")]);
        ring.leaves.push("Gate".into());
    }

    let Ring { mut machine, leaves } = ring;
    machine.on("tick", [format!("_ every({}) => {}", dice.number(SHORTEST..=30), noting("Pulse"))]);
    machine.on("finish", leaves.windows(2).map(|pair| format!("{} => {}", pair[0], pair[1])));
    machine.items.push(if dice.one_in(2) {
        format!("sequence Lap = [{}]; default Lap;", leaves.join(", "))
    } else {
        "default Leaf0;".into()
    });
    if dice.has_later_words && !dice.seed.is_multiple_of(3) {
        machine.items.push("time_scale(world.scale);".into());
    }
    machine
}

struct Ring {
    machine: Machine,
    leaves: Vec<String>,
}

impl Ring {
    fn next_leaf(&mut self) -> String {
        let name = format!("Leaf{}", self.leaves.len());
        self.leaves.push(name.clone());
        name
    }

    /// The state's declaration, and the least time that it lasts.
    fn lasting(&mut self, dice: &mut Dice, name: &str) -> (String, u32) {
        let time = dice.number(SHORTEST..=16);
        self.machine.on("tick", dice.marker_and_window(name, time, true));
        self.machine.on("tick", [dice.beat(name, SHORTEST..=time)]);
        (format!("{} {}", self.machine.probe(name), dice.lasts_at_least(time)), time)
    }

    fn lasting_leaf(&mut self, dice: &mut Dice) -> (String, u32) {
        let name = self.next_leaf();
        if dice.one_in(3) {
            self.machine.on(
                "finish",
                [format!("{name} => {}", noting(format!("Marker({})", dice.label())))],
            );
        }
        self.lasting(dice, &name)
    }

    fn lasting_parent(&mut self, dice: &mut Dice, name: &str) -> String {
        format!("{} {{ {}: () }}", self.lasting(dice, name).0, self.next_leaf())
    }

    /// It has no beat: with no `lasts` to end its last span, an overshoot may rightly cover one more.
    fn parent_of_lasting_leaves(&mut self, dice: &mut Dice, name: &str) -> String {
        let [(first, first_time), (second, second_time)] =
            [self.lasting_leaf(dice), self.lasting_leaf(dice)];
        self.machine.on("tick", dice.marker_and_window(name, first_time + second_time, false));
        format!("{name}: () {{ {first}, {second} }}")
    }
}
