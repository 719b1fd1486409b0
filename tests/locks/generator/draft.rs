//! Machines while they are being written.

use super::slot::{Purpose, Slot};

pub(super) type Name = &'static str;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Restart {
    Afresh,
    Resume,
    Pause,
}

pub(super) struct Tree {
    pub(super) seed: u64,
    pub(super) dice: fastrand::Rng,
    /// Each comes after the one around it.
    pub(super) drafts: Vec<Draft>,
    /// Each with the machine that reads it.
    pub(super) slots: Vec<(usize, Slot)>,
}

#[derive(Default)]
pub(super) struct Draft {
    pub(super) name: Name,
    pub(super) outer: Option<(usize, Restart)>,
    /// The state that runs this machine's inner ones.
    pub(super) host: Name,
    pub(super) states: Vec<String>,
    pub(super) items: Vec<String>,
    /// What follows `on`, for each event that has more to say than its name.
    pub(super) headers: Vec<(Name, String)>,
    pub(super) arms: Vec<Arm>,
    pub(super) leaves: Vec<Name>,
    /// Each parent, with its leaves.
    pub(super) parents: Vec<(Name, Vec<Name>)>,
    /// The defaults, and the parents that have one.
    pub(super) defaults: Vec<Name>,
    pub(super) last_candidates: Vec<Name>,
    /// The auto multis that are a default, or in one.
    pub(super) home_watchers: Vec<Name>,
    /// The leaves of all auto multis.
    pub(super) watched: Vec<Name>,
    pub(super) finals: Vec<Name>,
    /// The leaves that a `lasts` ends, their own or a parent's.
    pub(super) lasting: Vec<Name>,
}

pub(super) struct Arm {
    pub(super) handler: String,
    /// A leaf, a parent or `_`.
    pub(super) pattern: Name,
    pub(super) text: String,
    pub(super) switch: usize,
    pub(super) purpose: Purpose,
    pub(super) timer: Timer,
    pub(super) can_leave: bool,
    pub(super) says_done: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Timer {
    Untimed,
    After,
    At,
    During,
    Every,
}

impl Draft {
    pub(super) fn new(name: Name, outer: Option<(usize, Restart)>) -> Self {
        Self { name, outer, ..Self::default() }
    }

    pub(super) fn field(&self) -> String {
        self.name.to_lowercase()
    }

    pub(super) fn leaves_of(&self, pattern: Name) -> Vec<Name> {
        match self.parents.iter().find(|(parent, _)| *parent == pattern) {
            Some((_, leaves)) => leaves.clone(),
            None if pattern == "_" => self.leaves.clone(),
            None => vec![pattern],
        }
    }
}

impl Tree {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, dice: fastrand::Rng::with_seed(seed), drafts: vec![], slots: vec![] }
    }

    pub(super) fn add(&mut self, draft: Draft) -> usize {
        self.drafts.push(draft);
        self.drafts.len() - 1
    }

    pub(super) fn writer(&mut self, machine: usize) -> Writer<'_> {
        Writer { tree: self, machine }
    }

    pub(super) fn inner(&self, machine: usize) -> impl Iterator<Item = (&Draft, Restart)> {
        self.drafts.iter().filter_map(move |draft| {
            draft.outer.filter(|&(outer, _)| outer == machine).map(|(_, restart)| (draft, restart))
        })
    }
}

/// Writes one machine of a tree.
pub(super) struct Writer<'a> {
    pub(super) tree: &'a mut Tree,
    pub(super) machine: usize,
}

impl Writer<'_> {
    pub(super) fn draft(&mut self) -> &mut Draft {
        &mut self.tree.drafts[self.machine]
    }

    pub(super) fn one_in(&mut self, times: u32) -> bool {
        self.tree.dice.u32(..times) == 0
    }

    pub(super) fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.tree.dice.usize(..choices.len())].clone()
    }

    pub(super) fn slot(&mut self, slot: Slot) -> usize {
        self.tree.slots.push((self.machine, slot));
        self.tree.slots.len() - 1
    }

    pub(super) fn timing(&mut self) {
        let item = self.pick(&["timed;", "timed by updates;"]);
        self.draft().items.push(item.into());
    }

    /// The trait that makes `state` the host of this machine's inner ones, if it is to be.
    pub(super) fn runs(&mut self, state: Name) -> String {
        let machines: Vec<_> = (self.tree.inner(self.machine))
            .map(|(inner, restart)| {
                let word = ["", "resume ", "pause "][restart as usize];
                format!("{word}{}: {}", inner.field(), inner.name)
            })
            .collect();
        if machines.is_empty() || state != self.draft().host {
            return String::new();
        }
        format!(" runs({})", machines.join(", "))
    }

    /// A block that does what the table says.
    pub(super) fn effect(&mut self) -> String {
        format!("{{ world.apply({}) }}", self.slot(Slot::Effect))
    }

    /// Adds an arm that the table can switch off. If it may be a blow, it tells the journal when it acts.
    pub(super) fn arm(
        &mut self,
        purpose: Purpose,
        handler: &str,
        pattern: Name,
        timer: Timer,
        action: &str,
    ) {
        let switch = self.slot(Slot::Switch(purpose));
        let timer_text = match timer {
            Timer::Untimed => String::new(),
            Timer::After => format!(" after(world.time({}))", self.slot(Slot::Moment)),
            Timer::At => format!(" at(world.time({}))", self.slot(Slot::Moment)),
            Timer::During => format!(" during(world.window({}))", self.slot(Slot::Window)),
            Timer::Every => format!(" every(world.time({}))", self.slot(Slot::Period)),
        };
        let last_action = action.rsplit(" else ").next().unwrap_or(action);
        let begins = |words: &[&str]| words.iter().any(|word| last_action.starts_with(word));
        let can_leave = !begins(&["{", "pass", "wait"]);
        let says_done = begins(&["done"]);
        let is_event_or_tick = handler == "tick" || handler.starts_with(char::is_uppercase);
        let block = if says_done {
            format!(" {{ journal::done({}) }}", self.machine)
        } else if pattern == "_" && is_event_or_tick && can_leave && !begins(&["finish"]) {
            let insists = begins(&["force", "cancel", "reset"]);
            format!(" {{ journal::wildcard({}, {insists}) }}", self.machine)
        } else {
            String::new()
        };
        let (binding, test) =
            if pattern == "Carry" { ("(load)", " && *load != 1") } else { ("", "") };
        let text = format!(
            "{pattern}{binding}{timer_text} if world.holds({switch}){test} => {action}{block}"
        );
        let handler = handler.into();
        self.draft().arms.push(Arm {
            handler,
            pattern,
            text,
            switch,
            purpose,
            timer,
            can_leave,
            says_done,
        });
    }
}
