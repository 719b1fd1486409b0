//! The quick set's basic machines must use the whole core of the language, or their agreement
//! would prove less than it seems to.

use crate::declaration::{
    Action, Aim, Arm, Condition, Declaration, Event, ExitRule, Hooks, Manner, MultiId, Part,
    Pattern, Payload, Priority, Signature, State, Target, Timer, Update, Value,
};
use crate::generator::{QUICK_SEEDS, generate, is_basic};

fn basic_set() -> Vec<Declaration> {
    QUICK_SEEDS.into_iter().filter(|&seed| is_basic(seed)).map(generate).collect()
}

#[test]
fn every_item_is_both_used_and_left_out() {
    let machines = basic_set();
    assert_each_occurs!(machines.iter();
        Declaration { default: Target::Leaf(_), .. },
        Declaration { default: Target::Multi(_), .. },
        Declaration { initial: None, .. },
        Declaration { initial: Some(Target::Leaf(_)), .. },
        Declaration { initial: Some(Target::Multi(_)), .. },
        Declaration { observe: None, .. },
        Declaration { observe: Some(_), .. },
        Declaration { view: false, .. },
        Declaration { view: true, .. },
        machine if machine.timed.is_some() && machine.arms().all(|arm| arm.timer.is_none()),
        machine if !machine.keeps_time(),
        machine if !machine.has_buffer(),
        machine if machine.multis.is_empty(),
        machine if machine.events.is_empty(),
        machine if machine.on_tick.is_empty(),
        machine if machine.on_finish.is_empty(),
        machine if machine.states.iter().all(|state| !state.is_parent),
        machine if machine.state_ids().any(|state| machine.chain(state).len() > 3),
    );
}

#[test]
fn leaves_and_parents_have_every_hook() {
    use Signature::{Plain, WithChange};
    let machines = basic_set();
    for is_parent in [false, true] {
        let all = machines.iter().flat_map(|machine| &machine.states);
        let states = all.filter(|state| state.is_parent == is_parent);
        assert_each_occurs!(states.clone(); State { is_unit: true, .. });
        assert_each_occurs!(states.map(|state| state.hooks);
            Hooks { can_enter: Some(Plain), .. },
            Hooks { can_enter: Some(WithChange), .. },
            Hooks { can_exit: Some(ExitRule::Guard(Plain)), .. },
            Hooks { can_exit: Some(ExitRule::Guard(WithChange)), .. },
            Hooks { can_exit: Some(ExitRule::Never), .. },
            Hooks { can_exit: Some(ExitRule::HigherPriority), .. },
            Hooks { can_stay: Some(_), can_enter: None, .. },
            Hooks { can_stay: Some(_), can_enter: Some(_), .. },
            Hooks { on_enter: Some(Plain), .. },
            Hooks { on_enter: Some(WithChange), .. },
            Hooks { on_exit: Some(Plain), .. },
            Hooks { on_exit: Some(WithChange), .. },
            Hooks { update: Some((Update::ReturnsUnit, _)), .. },
            Hooks { update: Some((Update::ReturnsFlow, _)), .. },
            Hooks { on_validate: true, .. },
            Hooks { priority: Some(Priority::Constant(_)), .. },
            Hooks { priority: Some(Priority::FromRuns), on_exit: Some(_), .. },
            Hooks { speed: true, .. },
        );
    }
}

#[test]
fn every_kind_of_hook_is_missing_from_some_whole_machine() {
    fn lacks(machine: &Declaration, has: fn(Hooks) -> bool) -> bool {
        machine.states.len() > 2 && !machine.states.iter().any(|state| has(state.hooks))
    }
    let machines = basic_set();
    assert_each_occurs!(machines.iter();
        machine if lacks(machine, |hooks| hooks.can_enter.is_some()),
        machine if lacks(machine, |hooks| hooks.can_exit.is_some()),
        machine if lacks(machine, |hooks| hooks.can_stay.is_some()),
        machine if lacks(machine, |hooks| hooks.on_enter.is_some()),
        machine if lacks(machine, |hooks| hooks.on_exit.is_some()),
        machine if lacks(machine, |hooks| hooks.update.is_some()),
        machine if lacks(machine, |hooks| hooks.priority.is_some()),
    );
}

#[test]
fn multis_nest_in_every_way_and_share_members() {
    let mut nestings = Vec::new();
    let mut repeats_a_leaf = false;
    for machine in basic_set() {
        for (index, outer) in machine.multis.iter().enumerate() {
            let count = |target: &Target| machine.candidates(*target).len();
            let listed: usize = outer.members.iter().map(count).sum();
            repeats_a_leaf |= listed > count(&Target::Multi(MultiId(index)));
            for member in &outer.members {
                if let Target::Multi(inner) = member {
                    nestings.push((outer.auto, machine.multis[inner.0].auto));
                }
            }
        }
    }
    assert!(repeats_a_leaf);
    assert_each_occurs!(nestings.iter(); (false, false), (false, true), (true, false), (true, true));
}

#[test]
fn events_have_every_payload_and_buffer() {
    let machines = basic_set();
    assert_each_occurs!(machines.iter().flat_map(|machine| &machine.events);
        Event { payload: Payload::None, buffer: None, .. },
        Event { payload: Payload::None, buffer: Some(_), .. },
        Event { payload: Payload::Amount, .. },
        Event { payload: Payload::AmountAndLabel, buffer: None, .. },
        Event { payload: Payload::AmountAndLabel, buffer: Some(_), .. },
        Event { buffer: Some(Value::Literal(0)), .. },
        Event { buffer: Some(Value::Literal(1..)), .. },
        Event { buffer: Some(Value::Runs(_) | Value::Die(_)), .. },
        Event { buffer: Some(Value::Amount | Value::LabelLength), .. },
    );
}

#[test]
fn arms_have_every_pattern_and_condition() {
    let machines = basic_set();
    let arms = || machines.iter().flat_map(Declaration::arms);
    assert_each_occurs!(arms();
        Arm { pattern: Pattern::Wildcard, .. },
        Arm { pattern: Pattern::AnyOf(parts), .. } if parts.len() > 1,
        Arm { timer: Some(Timer::After(Value::Literal(_))), .. },
        Arm { timer: Some(Timer::After(Value::Steady(_))), .. },
        Arm { timer: Some(_), condition: Some(_), .. },
        Arm { condition: Some(Condition::Positive(Value::Runs(_))), .. },
        Arm { condition: Some(Condition::Positive(Value::Die(_))), .. },
        Arm { condition: Some(Condition::Positive(Value::Amount)), .. },
        Arm { condition: Some(Condition::Positive(Value::LabelLength)), .. },
    );
    assert_each_occurs!(arms().flat_map(|arm| arm.pattern.parts()); Part::Leaf(_), Part::Parent(_), Part::Multi(_));
}

#[test]
fn arms_have_every_action() {
    let machines = basic_set();
    let events = machines.iter().flat_map(|machine| &machine.events);
    let in_events = actions(events.flat_map(|event| &event.arms));
    let in_tick = actions(machines.iter().flat_map(|machine| &machine.on_tick));
    let in_finish = actions(machines.iter().flat_map(|machine| &machine.on_finish));

    assert_each_occurs!(in_events.iter(); Action::Ignore, Action::Finish(None), Action::Wait);
    assert_each_occurs!(in_tick.iter(); Action::Finish(None));
    for wanted in [Manner::Set, Manner::Reset, Manner::Cancel, Manner::Force] {
        assert_each_occurs!(in_events.iter();
            Action::Go(manner, _, None) if *manner == wanted,
            Action::Go(manner, _, Some(_)) if *manner == wanted,
        );
        for actions in [&in_tick, &in_finish] {
            assert_each_occurs!(actions.iter(); Action::Go(manner, ..) if *manner == wanted);
        }
    }
    for actions in [in_events, in_tick, in_finish] {
        assert_each_occurs!(actions.iter();
            Action::Run(_),
            Action::Go(_, Aim::Target(Target::Leaf(_)), _),
            Action::Go(_, Aim::Target(Target::Multi(_)), _),
            Action::Go(_, Aim::Only(_), _),
            Action::Go(_, Aim::Resume(_), _),
        );
    }
}

#[test]
fn one_machine_is_big_and_has_a_long_table() {
    let machines = basic_set();
    let big = machines.iter().find(|machine| machine.leaves().len() > 64).expect("a big machine");
    let arms = big.events[0].arms.iter();
    let table: Vec<_> = arms.filter(|arm| matches!(arm.pattern.parts(), [Part::Leaf(_)])).collect();

    let is_plain = |arm: &Arm| matches!(arm.action, Action::Go(Manner::Set, _, None));
    assert!(table.iter().filter(|arm| is_plain(arm) && !arm.is_conditional()).count() > 40);
    assert_each_occurs!(table.iter();
        Arm { condition: Some(_), .. },
        Arm { action: Action::Go(_, _, Some(_)), .. },
        Arm { action: Action::Go(Manner::Reset | Manner::Cancel | Manner::Force, ..), .. },
        Arm { action: Action::Run(_) | Action::Ignore | Action::Finish(None) | Action::Wait, .. },
    );
}

fn actions<'a>(arms: impl Iterator<Item = &'a Arm>) -> Vec<&'a Action> {
    arms.map(|arm| &arm.action).collect()
}
