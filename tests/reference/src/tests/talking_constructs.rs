//! The quick set must also use each way in which a host and its machines talk.

use super::optional_constructs::{quick_set, with_inner_machines};
use crate::declaration::{
    Action, Aim, Arm, Condition, Declaration, Handover, Message, News, Pattern, Payload, Topic,
};

#[test]
fn hosts_hear_of_leaves_and_results() {
    let outermost = quick_set();
    assert_each_occurs!(outermost.iter(); Declaration { has_result: true, .. });

    let machines = with_inner_machines(&outermost);
    let news = || machines.iter().flat_map(|machine| &machine.news);
    assert_each_occurs!(news();
        News { topic: Topic::Leaf(_), .. },
        News { topic: Topic::Done, .. },
        News { topic: Topic::Result, .. },
    );
    assert_each_occurs!(news().flat_map(|news| &news.arms);
        Arm { pattern: Pattern::Wildcard, .. },
        Arm { pattern: Pattern::AnyOf(_), .. },
        Arm { timer: Some(_), .. },
        Arm { action: Action::Go(..), .. },
        Arm { action: Action::Run(_), .. },
        Arm { action: Action::Finish(_), .. },
        Arm { action: Action::Done(_), .. },
        Arm { action: Action::Pass(..), .. },
    );
}

#[test]
fn any_list_passes_events_and_any_action_follows_else() {
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    assert_each_occurs!(machines.iter().flat_map(|machine| &machine.on_tick);
        Arm { action: Action::Pass(..), .. },
    );
    assert_each_occurs!(machines.iter().flat_map(|machine| &machine.on_finish);
        Arm { action: Action::Pass(..), .. },
    );

    let passes = || {
        machines.iter().flat_map(|machine| machine.arms()).filter_map(|arm| match &arm.action {
            Action::Pass(handovers, otherwise) => Some((handovers, otherwise.as_deref())),
            _ => None,
        })
    };
    assert_each_occurs!(passes().flat_map(|(handovers, _)| handovers);
        Handover { message: None, .. },
        Handover { message: Some(Message { payload: Payload::None, .. }), .. },
        Handover { message: Some(Message { payload: Payload::Amount, .. }), .. },
        Handover { message: Some(Message { payload: Payload::AmountAndLabel, .. }), .. },
        Handover { message: Some(Message { payload: Payload::Borrowed, .. }), .. },
    );
    assert_each_occurs!(passes().filter_map(|(_, otherwise)| otherwise);
        Action::Go(..), Action::Run(_), Action::Ignore, Action::Finish(_), Action::Wait,
        Action::Done(_), Action::Pass(..),
    );
}

#[test]
fn if_let_binds_for_every_kind_of_code() {
    use Condition::{AmountIsMiddling, Finds, PrizeIsWon};
    let outermost = quick_set();
    let machines = with_inner_machines(&outermost);
    let arms = machines.iter().flat_map(|machine| machine.arms());
    assert_each_occurs!(arms.filter_map(|arm| Some((arm.condition?, &arm.action)));
        (Finds(..), Action::Run(_)),
        (Finds(..), Action::Finish(_)),
        (Finds(..), Action::Done(_)),
        (Finds(..), Action::Go(_, Aim::Target(_), _)),
        (Finds(..), Action::Go(_, Aim::WithData(..), _)),
        (AmountIsMiddling, Action::Go(..)),
        (PrizeIsWon, Action::Run(_)),
        (PrizeIsWon, Action::Go(..)),
    );
}
