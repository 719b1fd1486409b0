//! The one list of a machine's inherent methods: their names, their docs, and who has them.

use super::ast::MultiKind;
use super::model::Machine;

pub(super) const CONSTANTS: [&str; 2] = ["DEFAULT", "GRAPH"];

pub(super) struct Method {
    pub(super) name: &'static str,
    pub(super) kind: Kind,
    pub(super) docs: &'static str,
}

/// Tells the generator a method's signature and body.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    New,
    At,
    Handle,
    Tick,
    TickBy,
    /// Takes a target, and returns an `Outcome`.
    Request,
    /// The same for a list of targets.
    RequestAny,
    CanSet,
    CanSetAny,
    Explain,
    Current,
    Watching,
    IsFinished,
    States,
    StatesMut,
    Priority,
    Speed,
    Elapsed,
    IsBuffering,
    ClearBuffer,
    Cooldowns,
    CooldownsMut,
    Following,
    Seed,
    IsDone,
    TakeResult,
    Settings,
    Retune,
    /// With the name of the format's error.
    RetuneFrom(&'static str),
    DescribeSettings,
}

type IsUsed = fn(&Machine) -> bool;
type Row = (&'static str, Kind, &'static str);

#[rustfmt::skip]
const ALWAYS: &[Row] = &[
    ("new", Kind::New, "Validates the states and forces the initial target."),
    ("at", Kind::At, "Validates the states and stands in `target`, with no guard, hook or `observe`."),
    ("handle", Kind::Handle, "Runs the first arm of the event that matches."),
    ("tick", Kind::Tick, "`tick_by` one unit of time."),
    ("tick_by", Kind::TickBy, "Advances time by `step`, makes any change that is due, then updates \
                               the current state."),
    ("try_set", Kind::Request, "Enters the target if the guards agree, unless it is already current."),
    ("try_reset", Kind::Request, "Enters the target if the guards agree, even if it is \
                                  already current."),
    ("try_cancel", Kind::Request, "Enters the target if its entry guards agree. Exit guards \
                                   are not asked."),
    ("force_set", Kind::Request, "Enters a leaf with no guard asked, or the first willing member \
                                  of a multi."),
    ("can_set", Kind::CanSet, "The leaf that `try_reset` would enter."),
    ("explain", Kind::Explain, "Asks the same guards as `can_set`, and reports on every candidate."),
    ("try_set_any", Kind::RequestAny, "`try_set` on each target, up to the first that is not refused."),
    ("try_reset_any", Kind::RequestAny, "`try_reset` on each target, up to the first that is \
                                         not refused."),
    ("can_set_any", Kind::CanSetAny, "`can_set` on each target, up to the first that is not refused."),
    ("current", Kind::Current, "The current leaf."),
    ("watching", Kind::Watching, "The auto multi that chooses again each tick, if any."),
    ("is_finished", Kind::IsFinished, "Whether the current state has finished, and will give way \
                                       in the next tick."),
    ("states", Kind::States, "Every state, current or not."),
    ("states_mut", Kind::StatesMut, "Every state. Call their `validate()` after editing settings."),
    ("priority", Kind::Priority, "The priority of the current leaf."),
    ("movement_speed_multiplier", Kind::Speed, "The movement speed multiplier of the current leaf."),
];

/// A method is only on a machine that uses its feature, since it could collide with a user's own.
#[rustfmt::skip]
const BY_FEATURE: &[(IsUsed, &[Row])] = &[
    (Machine::keeps_time, &[
        ("elapsed", Kind::Elapsed, "The time since the last change. It stops at `u32::MAX`."),
    ]),
    (|machine| machine.buffered_events().next().is_some(), &[
        ("is_buffering", Kind::IsBuffering, "Whether an event is kept."),
        ("clear_buffer", Kind::ClearBuffer, "Drops every kept event."),
    ]),
    (|machine| machine.states.iter().any(|state| state.traits.cooldown.is_some()), &[
        ("cooldowns", Kind::Cooldowns, "The time until each state with a cooldown can be entered."),
        ("cooldowns_mut", Kind::CooldownsMut, "The same, to refund or lengthen one."),
    ]),
    (|machine| machine.has_multi(MultiKind::Sequence), &[
        ("following", Kind::Following, "The sequence that the current leaf is a step of, if one \
                                        is being followed."),
    ]),
    (|machine| machine.has_dice() || machine.runs().next().is_some(), &[
        ("seed", Kind::Seed, "Sets the dice of random multis and durations, and those of each inner machine, \
                              differently."),
    ]),
    (Machine::can_be_done, &[
        ("is_done", Kind::IsDone, "Whether an arm has said `done`, and nothing has changed the \
                                   state since."),
    ]),
    (|machine| machine.header.result.is_some(), &[
        ("take_result", Kind::TakeResult, "The value that `done` was given. It gives it once."),
    ]),
    (|machine| machine.settings.is_some() && cfg!(feature = "serde"), &[
        ("settings", Kind::Settings, "Each state's settings under its field's name, for \
                                      serde to write."),
        ("retune", Kind::Retune, "Sets the settings that it reads, and validates. After an error \
                                  nothing has changed."),
        ("describe_settings", Kind::DescribeSettings, "Visits each setting, with its doc comment and its range."),
    ]),
    (|machine| machine.settings.is_some() && cfg!(feature = "toml"), &[
        ("retune_toml", Kind::RetuneFrom("TomlError"), "Does as `retune` with the whole text of a TOML file."),
    ]),
    (|machine| machine.settings.is_some() && cfg!(feature = "json"), &[
        ("retune_json", Kind::RetuneFrom("JsonError"), "Does as `retune` with the whole text of a JSON file."),
    ]),
    (|machine| machine.settings.is_some() && cfg!(feature = "ron"), &[
        ("retune_ron", Kind::RetuneFrom("RonError"), "Does as `retune` with the whole text of a RON file."),
    ]),
];

pub(super) fn of(machine: &Machine) -> Vec<Method> {
    let used =
        BY_FEATURE.iter().filter(|(is_used, _)| is_used(machine)).flat_map(|&(_, rows)| rows);
    ALWAYS.iter().chain(used).map(|&(name, kind, docs)| Method { name, kind, docs }).collect()
}
