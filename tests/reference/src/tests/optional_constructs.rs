//! The quick set must also use each optional part of the language.

use std::ops::Bound;

use crate::declaration::{
    Action, Aim, Arm, Condition, Context, Declaration, Event, ExitRule, Figure, Format, Hooks,
    Inner, Kind, Lasts, Manner, Mode, Multi, MultiId, Part, Pattern, Payload, Reading, Signature,
    State, Supply, Target, Timed, Timer, Value,
};
use crate::generator::{QUICK_SEEDS, generate};

pub(super) fn quick_set() -> Vec<Declaration> {
    QUICK_SEEDS.map(generate).into()
}

pub(super) fn with_inner_machines(outermost: &[Declaration]) -> Vec<&Declaration> {
    outermost.iter().flat_map(Declaration::family).collect()
}

#[test]
fn time_is_kept_in_every_way() {
    use Bound::{Excluded, Included, Unbounded};
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    assert_each_occurs!(machines.iter().map(|machine| machine.timed);
        Some(Timed { is_named: false, by_updates: false }),
        Some(Timed { is_named: false, by_updates: true }),
        Some(Timed { is_named: true, by_updates: false }),
        Some(Timed { is_named: true, by_updates: true }),
    );
    let arms = || machines.iter().flat_map(|machine| machine.arms());
    assert_each_occurs!(arms().filter_map(|arm| arm.timer);
        Timer::During(Some(_), Excluded(_)),
        Timer::During(Some(_), Included(_)),
        Timer::During(Some(_), Unbounded),
        Timer::During(None, Excluded(_) | Included(_)),
        Timer::Every(Value::Literal(_)),
        Timer::Every(Value::Steady(_)),
        Timer::At(Value::Literal(0)),
        Timer::At(Value::Literal(1..)),
        Timer::At(Value::Steady(_)),
    );
    let is_on_a_parent = |arm: &&Arm| matches!(arm.pattern.parts(), [Part::Parent(_)]);
    assert_each_occurs!(arms().filter(is_on_a_parent).filter_map(|arm| arm.timer);
        Timer::After(_), Timer::At(_), Timer::During(..), Timer::Every(_),
    );
    assert_each_occurs!(machines.iter();
        Declaration { time_scale: Some(_), timed: None, .. },
        Declaration { time_scale: Some(_), timed: Some(Timed { by_updates: false, .. }), .. },
        Declaration { time_scale: Some(_), timed: Some(Timed { by_updates: true, .. }), .. },
        Declaration { time_scale: Some(_), inner, .. } if !inner.is_empty(),
    );
    assert_each_occurs!(machines.iter().flat_map(|machine| &machine.events);
        Event { apart: true, payload: Payload::None, .. },
        Event { apart: true, payload: Payload::Amount | Payload::AmountAndLabel, .. },
    );
}

#[test]
fn leaves_and_parents_have_every_trait_and_timed_hook() {
    use Signature::{Plain, WithBoth, WithChange, WithTime};
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    for is_parent in [false, true] {
        let all = machines.iter().flat_map(|machine| &machine.states);
        let states = all.filter(|state| state.is_parent == is_parent);
        assert_each_occurs!(states.clone();
            State { lasts: Some(Lasts::Fixed(Value::Literal(_))), .. },
            State { lasts: Some(Lasts::Fixed(Value::Steady(_))), .. },
            State { lasts: Some(Lasts::Random { includes_end: false, .. }), .. },
            State { lasts: Some(Lasts::Random { includes_end: true, .. }), .. },
            State { lasts: Some(Lasts::Random { start, end, .. }), .. } if start.is_logged() || end.is_logged(),
            State { cooldown: Some(Reading { value: Value::Literal(_), .. }), .. },
            State { cooldown: Some(Reading { value: Value::Runs(_) | Value::Die(_), .. }), .. },
            State { is_final: true, .. },
        );
        assert_each_occurs!(states.map(|state| state.hooks);
            Hooks { once: true, can_enter: Some(Plain), .. },
            Hooks { once: true, can_enter: Some(WithChange), .. },
            Hooks { can_exit: Some(ExitRule::Guard(WithTime)), .. },
            Hooks { can_exit: Some(ExitRule::Guard(WithBoth)), .. },
            Hooks { can_stay: Some(WithTime), .. },
            Hooks { on_exit: Some(WithTime), .. },
            Hooks { on_exit: Some(WithBoth), .. },
            Hooks { update: Some((_, WithTime)), .. },
        );
    }
}

#[test]
fn every_kind_of_multi_nests_in_every_other() {
    use Kind::{Best, Ordered, Random, Sequence};
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    let multis = || machines.iter().flat_map(|machine| &machine.multis);
    assert_each_occurs!(multis();
        Multi { kind: Best, auto: false, .. },
        Multi { kind: Best, auto: true, margin: None, .. },
        Multi { kind: Best, auto: true, margin: Some(_), .. },
        Multi { kind: Random, auto: false, .. },
        Multi { kind: Random, auto: true, .. },
    );
    assert_each_occurs!(multis().filter(|multi| multi.kind == Random).flat_map(|multi| &multi.figures);
        weight if weight.is_none(),
        Some(Figure::Whole(_)), Some(Figure::Literal(_)), Some(Figure::Wild(_)),
    );

    let mut nestings = Vec::new();
    for machine in &machines {
        for outer in &machine.multis {
            let kinds = outer.members.iter().filter_map(|&member| kind(machine, member));
            nestings.extend(kinds.map(|inner| (outer.kind, inner)));
        }
    }
    for outer in [Ordered, Best, Random, Sequence] {
        for inner in [Ordered, Best, Random, Sequence] {
            let is_allowed = (outer, inner) != (Sequence, Sequence);
            assert_eq!(nestings.contains(&(outer, inner)), is_allowed, "{inner:?} in {outer:?}");
        }
    }
    assert_each_occurs!(machines.iter();
        machine if kind(machine, machine.default) == Some(Sequence),
        machine if machine.initial.is_some_and(|initial| kind(machine, initial) == Some(Sequence)),
    );
}

#[test]
fn sequences_repeat_leaves_and_begin_alike() {
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    let repeats = |steps: &[Target]| (1..steps.len()).any(|at| steps[..at].contains(&steps[at]));
    assert_each_occurs!(machines.iter().flat_map(|machine| &machine.multis);
        Multi { kind: Kind::Sequence, members, .. } if repeats(members),
    );

    let mut kinds_with_a_leaf_twice = Vec::new();
    for machine in &machines {
        for (index, multi) in machine.multis.iter().enumerate() {
            let candidates = machine.candidates(Target::Multi(MultiId(index))).into_iter();
            let starts = candidates.filter(|candidate| candidate.sequence.is_some());
            if repeats(&Vec::from_iter(starts.map(|candidate| Target::Leaf(candidate.leaf)))) {
                kinds_with_a_leaf_twice.push(multi.kind);
            }
        }
    }
    assert_each_occurs!(kinds_with_a_leaf_twice.iter(); Kind::Ordered, Kind::Best, Kind::Random);
}

#[test]
fn parents_have_defaults_and_are_targets() {
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    let defaults = machines.iter().flat_map(|&machine| {
        let defaults = machine.states.iter().filter_map(|state| state.default);
        defaults.map(|default| (default, kind(machine, default)))
    });
    assert_each_occurs!(defaults;
        (Target::Leaf(_), _), (Target::Parent(_), _), (_, Some(Kind::Ordered)), (_, Some(Kind::Sequence)),
    );
    assert_each_occurs!(machines.iter();
        Declaration { default: Target::Parent(_), .. },
        Declaration { initial: Some(Target::Parent(_)), .. },
    );
    for wanted in [Manner::Set, Manner::Reset, Manner::Cancel, Manner::Force] {
        assert_each_occurs!(machines.iter().flat_map(|machine| machine.arms());
            Arm { action: Action::Go(manner, Aim::Target(Target::Parent(_)), _), .. } if *manner == wanted,
        );
    }
}

#[test]
fn arms_run_on_entry_and_on_exit() {
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    let on_enter: Vec<_> = machines.iter().flat_map(|machine| &machine.on_enter).collect();
    let on_exit: Vec<_> = machines.iter().flat_map(|machine| &machine.on_exit).collect();
    for arms in [on_enter, on_exit] {
        assert_each_occurs!(arms.iter();
            Arm { pattern: Pattern::Wildcard, .. },
            Arm { binds: true, .. },
            Arm { condition: Some(_), .. },
            Arm { timer: Some(Timer::After(_)), .. },
            Arm { timer: Some(Timer::During(..)), .. },
        );
        assert_each_occurs!(arms.iter().flat_map(|arm| arm.pattern.parts());
            Part::Leaf(_), Part::Parent(_), Part::Multi(_),
        );
    }
}

#[test]
fn hosts_are_three_deep_with_several_machines_each() {
    fn depth(machine: &Declaration) -> usize {
        let has_company = |inner: &&Inner| machine.run_by(inner.host).len() > 1;
        let depths =
            machine.inner.iter().filter(has_company).map(|inner| 1 + depth(&inner.machine));
        depths.max().unwrap_or(0)
    }
    let outermost = quick_set();
    assert_each_occurs!(outermost.iter().map(depth); 0, 1, 2, 3);

    let machines = with_inner_machines(&outermost);
    let hosted = machines.iter().flat_map(|machine| {
        machine.inner.iter().map(|inner| (&machine.states[inner.host.0], inner))
    });
    for wanted in [Mode::Restart, Mode::Resume, Mode::Pause] {
        assert_each_occurs!(hosted.clone().filter(|(_, inner)| inner.mode == wanted);
            (State { is_parent: true, .. }, _),
            (State { is_parent: false, .. }, _),
            (_, Inner { context: Context::Same, .. }),
            (_, Inner { context: Context::Room, .. }),
            (_, Inner { head_start: Some(_), .. }),
            (_, Inner { machine, .. }) if !machine.inner.is_empty(),
        );
    }
    assert_each_occurs!(hosted.map(|(_, inner)| inner.context); Context::Data, Context::None);
}

#[test]
fn data_is_made_and_moved_in_every_manner() {
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    let arms = || machines.iter().flat_map(|machine| machine.arms());
    for wanted in [Manner::Set, Manner::Reset, Manner::Cancel, Manner::Force] {
        assert_each_occurs!(arms().map(|arm| &arm.action);
            Action::Go(manner, Aim::WithData(..), _) if *manner == wanted,
        );
    }
    assert_each_occurs!(arms().filter(|arm| arm.binds);
        Arm { pattern: Pattern::AnyOf(parts), .. } if parts.len() > 1,
        Arm { condition: Some(Condition::Positive(Value::Parcel)), .. },
        Arm { action: Action::Run(_), .. },
        Arm { action: Action::Finish(Some(_)), .. },
        Arm { action: Action::Done(Some(_)), .. },
        Arm { action: Action::Go(_, Aim::Target(_) | Aim::Only(_), Some(_)), .. },
        Arm { action: Action::Go(_, Aim::WithData(_, Supply::Fresh), _), .. },
        Arm { action: Action::Go(_, Aim::WithData(_, Supply::Moved), _), .. },
    );
}

#[test]
fn events_are_generated_or_the_users_own() {
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    assert_each_occurs!(machines.iter();
        Declaration { signals: Some(_), on_other, .. } if on_other.is_empty(),
        Declaration { signals: Some(_), on_other, .. } if !on_other.is_empty(),
        Declaration { signals: Some(payloads), .. } if payloads.contains(&Payload::Borrowed),
        Declaration { signals: None, events, .. }
            if events.iter().any(|event| event.payload == Payload::Borrowed),
    );
    assert_each_occurs!(machines.iter().flat_map(|machine| &machine.events);
        Event { payload: Payload::Fields, buffer: None, .. },
        Event { payload: Payload::Fields, buffer: Some(_), .. },
    );
}

#[test]
fn machines_are_saved_in_each_format_or_not_at_all() {
    let outermost = quick_set();
    for is_host in [false, true] {
        let machines = outermost.iter().filter(|machine| machine.inner.is_empty() != is_host);
        assert_each_occurs!(machines;
            Declaration { format: None, .. },
            Declaration { format: Some(Format::Json), .. },
            Declaration { format: Some(Format::Postcard), .. },
        );
    }
}

fn kind(machine: &Declaration, target: Target) -> Option<Kind> {
    if let Target::Multi(id) = target { Some(machine.multis[id.0].kind) } else { None }
}
