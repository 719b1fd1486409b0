//! A panic neither leaks data nor leaves a leaf without it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use super::{GameEvent, GameTarget, Table};
use crate::support::{World, place};

/// Handles the event in the level `old` until `call` panics, and checks that the game still works.
/// Returns the place and level that the panic left, and the levels that were dropped by then.
#[track_caller]
fn survive(event: GameEvent, call: &'static str) -> (String, Option<&'static str>, String) {
    let mut world = World::default();
    world.panicking = Some(call);
    let mut table = Table::playing(world);
    let result = catch_unwind(AssertUnwindSafe(|| table.handle(event)));
    assert!(result.is_err(), "{call} was not called");

    let calls = table.world.calls();
    let drops: Vec<_> = calls.split(' ').filter(|call| call.starts_with("drop")).collect();
    let (left_in, level) = (place(&table.game), table.level());

    let mut calm = Rc::default();
    table.game.tick(&mut calm);
    assert!(table.game.force_set(GameTarget::Demo, &mut calm).is_changed());
    assert_eq!(table.clear(), level.map(|name| format!("drop({name})")).unwrap_or_default());
    (left_in, level, drops.join(" "))
}

#[test]
fn up_to_on_exit_the_old_leaf_keeps_its_data() {
    for call in ["old", "can_exit", "can_enter", "on_exit"] {
        let kept = ("Playing".into(), Some("old"), String::new());
        assert_eq!(survive(GameEvent::Toggle, call), kept, "{call}");
    }
}

#[test]
fn so_it_does_in_a_lone_block() {
    let kept = ("Playing".into(), Some("old"), String::new());
    assert_eq!(survive(GameEvent::Rename("new"), "rename"), kept);
}

#[test]
fn once_the_data_is_out_the_machine_stands_in_its_default() {
    for (event, call) in [
        (GameEvent::Toggle, "move"),
        (GameEvent::Leave, "block(old)"),
        (GameEvent::Abandon, "block"),
        (GameEvent::Reload("new"), "make(new)"),
    ] {
        let fallen = ("Menu in Front".into(), None, "drop(old)".into());
        assert_eq!(survive(event, call), fallen, "{call}");
    }
}

#[test]
fn so_it_does_if_the_drop_itself_panics() {
    let fallen = ("Menu in Front".into(), None, String::new());
    assert_eq!(survive(GameEvent::Abandon, "drop(old)"), fallen);
}

#[test]
fn from_on_enter_onward_the_new_leaf_has_its_data() {
    for call in ["on_enter", "observe"] {
        let moved = ("Paused".into(), Some("old"), String::new());
        assert_eq!(survive(GameEvent::Toggle, call), moved);
        let replaced = ("Playing".into(), Some("new"), "drop(old)".into());
        assert_eq!(survive(GameEvent::Reload("new"), call), replaced);
    }
}

#[test]
fn a_leaf_with_no_data_stays_current_if_the_expression_panics() {
    let mut world = World::default();
    world.panicking = Some("make(new)");
    let mut table = Table::in_menu(world);
    assert!(catch_unwind(AssertUnwindSafe(|| table.handle(GameEvent::Load("new")))).is_err());
    assert_eq!((place(&table.game), table.level()), ("Menu".into(), None));
}
