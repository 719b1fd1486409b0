use core::fmt::{self, Display};

use super::printing::printed;

/// An arm in a [`Graph`](super::Graph). It prints much as it was written, less any block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArmInfo {
    pub(super) trigger: &'static str,
    pub(super) pattern: &'static [&'static str],
    pub(super) after: Option<&'static str>,
    pub(super) condition: Option<&'static str>,
    pub(super) action: ArmAction,
    pub(super) target: Option<&'static str>,
    pub(super) during: Option<&'static str>,
    pub(super) every: Option<&'static str>,
    pub(super) at: Option<&'static str>,
    pub(super) resumes: bool,
    pub(super) passes_to: &'static [&'static str],
    /// Each `pass(..)`, as it was written.
    pub(super) passing: &'static str,
    pub(super) otherwise: Option<ArmAction>,
}

impl ArmInfo {
    /// The event's name, or `"tick"`, `"finish"`, `"enter"`, `"exit"` or `"_"`, or news such as
    /// `"dial.done"`.
    pub const fn trigger(&self) -> &'static str {
        self.trigger
    }

    /// The names in its pattern. Empty for `_`.
    pub const fn pattern(&self) -> &'static [&'static str] {
        self.pattern
    }

    /// The expression in its `after`, as text.
    pub const fn after(&self) -> Option<&'static str> {
        self.after
    }

    /// The expression after its `if`, as text.
    pub const fn condition(&self) -> Option<&'static str> {
        self.condition
    }

    /// What it does.
    pub const fn action(&self) -> ArmAction {
        self.action
    }

    /// The target that it aims at, or the parent that it resumes.
    pub const fn target(&self) -> Option<&'static str> {
        self.target
    }

    /// The expression in its `during`, as text.
    pub const fn during(&self) -> Option<&'static str> {
        self.during
    }

    /// The expression in its `every`, as text.
    pub const fn every(&self) -> Option<&'static str> {
        self.every
    }

    /// The expression in its `at`, as text.
    pub const fn at(&self) -> Option<&'static str> {
        self.at
    }

    /// Whether its target is a parent that it resumes.
    pub const fn resumes(&self) -> bool {
        self.resumes
    }

    /// What it does if no machine takes the event that it passes. Any target is that action's.
    pub const fn otherwise(&self) -> Option<ArmAction> {
        self.otherwise
    }

    /// The machines that it passes the event to.
    pub const fn passes_to(&self) -> &'static [&'static str] {
        self.passes_to
    }
}

/// What the arm described by an [`ArmInfo`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArmAction {
    /// Aims at its target as `try_set` does.
    Set,
    /// Aims at its target as `try_reset` does.
    Reset,
    /// Aims at its target as `try_cancel` does.
    Cancel,
    /// Aims at its target as `force_set` does.
    Force,
    /// Runs a lone block.
    Block,
    /// Marks the state finished.
    Finish,
    /// Keeps a buffered event.
    Wait,
    /// Hands the event to inner machines.
    Pass,
    /// Ends the machine's work.
    Done,
}

impl ArmInfo {
    pub(super) fn last_action(&self) -> ArmAction {
        self.otherwise.unwrap_or(self.action)
    }

    /// Its timer and its condition, each after a space.
    pub(super) fn conditions(&self) -> impl Display {
        printed(|f| {
            let timers = [
                ("after", self.after),
                ("during", self.during),
                ("every", self.every),
                ("at", self.at),
            ];
            for (word, time) in timers {
                time.iter().try_for_each(|time| write!(f, " {word}({time})"))?;
            }
            self.condition.iter().try_for_each(|condition| write!(f, " if {condition}"))
        })
    }
}

impl Display for ArmInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.pattern.first().unwrap_or(&"_"))?;
        self.pattern.iter().skip(1).try_for_each(|name| write!(f, " | {name}"))?;
        write!(f, "{} => ", self.conditions())?;
        f.write_str(self.passing)?;
        f.write_str(if self.otherwise.is_some() { " else " } else { "" })?;
        f.write_str(match self.last_action() {
            ArmAction::Set => "",
            ArmAction::Reset => "reset ",
            ArmAction::Cancel => "cancel ",
            ArmAction::Force => "force ",
            ArmAction::Block => "{ .. }",
            ArmAction::Finish => "finish",
            ArmAction::Wait => "wait",
            ArmAction::Done => "done",
            ArmAction::Pass => "",
        })?;
        f.write_str(if self.resumes { "resume " } else { "" })?;
        f.write_str(self.target.unwrap_or_default())
    }
}

/// An event with a `buffer`, in a [`Graph`](super::Graph).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferInfo {
    pub(super) event: &'static str,
    pub(super) time: &'static str,
    pub(super) is_apart: bool,
}

impl BufferInfo {
    /// The event's name.
    pub const fn event(&self) -> &'static str {
        self.event
    }

    /// The expression in its `buffer`, as text.
    pub const fn time(&self) -> &'static str {
        self.time
    }

    /// Whether it has a slot of its own.
    pub const fn is_apart(&self) -> bool {
        self.is_apart
    }
}
