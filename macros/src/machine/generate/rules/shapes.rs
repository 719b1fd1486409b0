//! Each routine's name, and what it takes and answers.

use crate::machine::lower::Plan;
use crate::machine::lower::steps::Routine;
use crate::machine::model::Trigger;
use crate::machine::naming;
use crate::syntax::words;

/// What a routine takes, beside the states and the listener.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Takes {
    Leaf,
    Target,
    Manner,
    Search,
    Change,
    /// A search's change, status and dice.
    Winner,
    Turn,
    Stretch,
    /// Whether the state has just finished, and whether it has just given way.
    Flags,
    Kept,
    /// In a host, the level of the outermost state that the call is for.
    Level,
    /// The step for the inner machines.
    InnerStep,
    /// The place for a result whose arm is refused.
    Unspent,
    /// The position, the context and the step.
    Surroundings,
    /// The context alone, whose type brings bounds with it.
    Context,
    Payload,
    Foresight,
}

pub(super) struct Shape {
    pub(super) name: String,
    pub(super) writes: bool,
    pub(super) takes: Vec<Takes>,
    pub(super) returns: Returns,
}

#[derive(Clone, Copy)]
pub(super) enum Returns {
    Nothing,
    Bool,
    Outcome,
    Objection,
}

pub(super) fn is_way_in(routine: Routine) -> bool {
    routine <= Routine::Stop
}

pub(super) fn shape(plan: &Plan, routine: Routine) -> Shape {
    use Takes::{
        Change, Kept, Leaf, Manner, Payload, Search, Stretch, Surroundings, Target, Turn, Winner,
    };
    let (nothing, bool, outcome) = (Returns::Nothing, Returns::Bool, Returns::Outcome);
    let reads = |name: &str, takes: &[Takes], returns| Shape {
        name: format!("__{name}"),
        writes: false,
        takes: [takes, &[Surroundings]].concat(),
        returns,
    };
    let writes = |name: &str, takes: &[Takes], returns| Shape {
        writes: true,
        ..reads(name, takes, returns)
    };
    let of_multi = |verb: &str, multi: usize| {
        format!("{verb}_{}", naming::snake_case(&plan.machine.multis[multi].name))
    };
    match routine {
        Routine::Keep(handler) => {
            writes(&format!("keep_{}", plan.handlers[handler].stem), &[Payload, Kept], outcome)
        }
        Routine::Arms(handler) => {
            let handler = &plan.handlers[handler];
            let has_turn = matches!(handler.trigger, Trigger::Tick) && plan.storage.has_turn;
            let returns = if handler.trigger.is_hook() { nothing } else { outcome };
            let takes: &[_] = match handler.trigger {
                Trigger::News(news) if !news.payload.parts.is_empty() => &[Payload, Takes::Unspent],
                _ if has_turn => &[Turn],
                _ => &[Payload],
            };
            writes(&format!("on_{}", handler.stem), takes, returns)
        }
        Routine::ParentHooks(handler, parent) => {
            let parent = words::text(&plan.machine.states[parent].field);
            writes(&format!("{}_arms_of_{parent}", plan.handlers[handler].stem), &[], nothing)
        }
        Routine::TimedBlocks(_) => writes("timed_blocks", &[Stretch, Takes::Level], nothing),
        Routine::FinishBlocks(_) => writes("finish_blocks", &[Takes::Flags], nothing),
        Routine::Foresee(handler) => reads(
            &format!("foresee_{}", plan.handlers[handler].stem),
            &[Payload, Takes::Foresight],
            bool,
        ),
        Routine::Hear => {
            writes("hear", if plan.types.kept.is_some() { &[Kept] } else { &[] }, outcome)
        }
        Routine::CatchUp => writes("catch_up", &[], nothing),
        Routine::Carry => writes("carry_overshoot", &[Turn], nothing),
        Routine::ChooseDefault => reads("find_default", &[Search], bool),
        Routine::ChooseResumed(parent) => reads(
            &format!("resume_{}", words::text(&plan.machine.states[parent].field)),
            &[Search],
            bool,
        ),
        Routine::FinishesAlone => reads("finishes_alone", &[], bool),
        Routine::RestartClocks => writes("restart_clocks", &[Change], nothing),
        Routine::Retry => writes("retry_kept", &[Kept], outcome),
        Routine::Lasts => writes("finish_if_lasted", &[Turn], nothing),
        Routine::GiveWay => writes("give_way", &[], outcome),
        Routine::Choose(multi) => reads(&of_multi("choose", multi), &[Search], bool),
        Routine::Watch(multi) => reads(&of_multi("watch", multi), &[Search], bool),
        Routine::ChooseNextStep => reads("find_next_step", &[Search], bool),
        Routine::ChooseAny => reads("find_winner", &[Target, Search], bool),
        Routine::IsCurrent => reads("is_current", &[Target], bool),
        Routine::Consider => {
            Shape { takes: vec![Leaf, Search, Takes::Context], ..reads("consider", &[], nothing) }
        }
        Routine::MayLeave => reads("may_leave", &[Search], bool),
        Routine::AskLeaf => reads("objection", &[Change, Manner], Returns::Objection),
        Routine::CanExit => reads("can_exit", &[Change], bool),
        Routine::CanEnter => reads("can_enter", &[Change], bool),
        Routine::ChangeToLeaf => writes("change_to", &[Leaf, Manner], outcome),
        Routine::Commit => writes("commit", &[Winner], outcome),
        Routine::Leave => writes("leave", &[Change], nothing),
        Routine::Enter => writes("enter", &[Change], nothing),
        Routine::Update => writes("update", &[Takes::Level, Takes::InnerStep], nothing),
        Routine::Tick | Routine::Handle | Routine::Request | Routine::Start | Routine::Stop => {
            writes("", &[], nothing)
        }
        Routine::Preview | Routine::Due | Routine::MayStop => reads("", &[], nothing),
    }
}
