//! What the families of random declarations share.

pub(crate) mod chain;
pub(crate) mod entrances;
pub(crate) mod hosts;
pub(crate) mod sleepers;
pub(crate) mod tangle;

use std::{fmt, ops::RangeInclusive};

pub(crate) struct Dice {
    rng: fastrand::Rng,
    seed: u64,
    /// Without them a machine has only the words of release 0.1, so a law can be tried on that release too.
    has_later_words: bool,
    labels: u32,
}

impl Dice {
    pub(crate) fn new(seed: u64, has_later_words: bool) -> Self {
        Self { rng: fastrand::Rng::with_seed(seed), seed, has_later_words, labels: 0 }
    }

    fn number(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.rng.u32(range)
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.rng.u32(..times) == 0
    }

    fn later_word_one_in(&mut self, times: u32) -> bool {
        self.has_later_words && self.one_in(times)
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    /// Tells one block's notes from another's.
    fn label(&mut self) -> u32 {
        self.labels += 1;
        self.labels
    }

    /// Goes by the seed, so that even a small family has both.
    fn timing(&self) -> &'static str {
        if self.seed.is_multiple_of(2) { "timed by updates;" } else { "timed;" }
    }

    fn any_timing(&mut self) -> &'static str {
        self.pick(&["timed by updates;", "timed;"])
    }

    fn lasts_at_least(&mut self, time: u32) -> String {
        if self.later_word_one_in(3) {
            format!("lasts(random {time}..={})", time + 4)
        } else {
            format!("lasts({time})")
        }
    }

    /// A marker and a window that begin before `end`. A state that `lasts` so long may have the marker at its end.
    fn marker_and_window(&mut self, state: &str, end: u32, lasts: bool) -> [String; 2] {
        let (middle, opens) = (self.number(0..=end - 1), self.number(0..=end - 1));
        let marker = match self.pick(&[
            0,
            middle,
            if lasts && self.has_later_words { end } else { end - 1 },
        ]) {
            time if self.has_later_words => format!("at({time})"),
            time => format!("during({time}..={time})"),
        };
        let closes = opens + self.number(1..=4);
        [
            format!("{state} {marker} => {}", noting(format!("Marker({})", self.label()))),
            format!(
                "{state} during({opens}..{closes}) => {}",
                noting(format!("Window({})", self.label()))
            ),
        ]
    }

    fn beat(&mut self, state: &str, periods: RangeInclusive<u32>) -> String {
        format!(
            "{state} every({}) => {}",
            self.number(periods),
            noting(format!("Beat({})", self.label()))
        )
    }
}

fn noting(note: impl fmt::Display) -> String {
    format!("{{ world.note(Note::{note}) }}")
}

#[derive(Clone, Default)]
pub(crate) struct Machine {
    name: String,
    is_saved: bool,
    has_result: bool,
    states: Vec<String>,
    items: Vec<String>,
    /// What follows each `on`, with its arms.
    handlers: Vec<(String, Vec<String>)>,
}

impl Machine {
    fn new(name: &str, timing: &str) -> Self {
        Self { name: name.into(), items: vec![timing.into()], ..Self::default() }
    }

    /// A state that notes its hooks.
    fn probe(&self, state: &str) -> String {
        let skip = if self.is_saved { "#[serde(skip)] " } else { "" };
        format!("{skip}{state}: Probe = Probe::new(\"{}.{state}\")", self.name)
    }

    fn on<Arm: ToString>(&mut self, handler: &str, arms: impl IntoIterator<Item = Arm>) {
        let arms = arms.into_iter().map(|arm| arm.to_string());
        match self.handlers.iter_mut().find(|(name, _)| name == handler) {
            Some((_, earlier)) => earlier.extend(arms),
            None => self.handlers.push((handler.into(), arms.collect())),
        }
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines = |list: &[String]| {
            list.iter().map(|line| format!("        {line},\n")).collect::<String>()
        };
        let serde = if self.is_saved { ", serde::Serialize, serde::Deserialize" } else { "" };
        let result = if self.has_result { " -> Token" } else { "" };
        writeln!(out, "multistate::state_machine! {{ #[derive(Clone{serde})]")?;
        writeln!(out, "machine {}(world: World){result} {{", self.name)?;
        writeln!(out, "    #[derive(Default)] states {{\n{}    }}", lines(&self.states))?;
        writeln!(out, "    events Input;")?;
        for item in &self.items {
            writeln!(out, "    {item}")?;
        }
        for (handler, arms) in &self.handlers {
            writeln!(out, "    on {handler} {{\n{}    }}", lines(arms))?;
        }
        if self.handlers.iter().all(|(handler, _)| handler != "_") {
            writeln!(out, "    on _ {{ _ => {{}} }}")?;
        }
        writeln!(out, "}} }}")
    }
}
