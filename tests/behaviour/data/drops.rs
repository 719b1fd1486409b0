//! Every value is dropped exactly once, and at the stated point.

use std::rc::Rc;

use multistate::state_machine;

use super::{Game, GameEvent, GameTarget, Hooks, Level, Table};
use crate::support::World;

/// The calls of an event in the level `old`, and then those of dropping the machine.
fn calls(event: GameEvent, denied: &[&'static str]) -> [String; 2] {
    let mut table = Table::playing(World::denying(denied));
    [table.handle(event), table.clear()]
}

#[test]
fn data_that_no_pattern_binds_goes_after_on_exit_and_before_the_block() {
    assert_eq!(
        calls(GameEvent::Abandon, &[]),
        ["can_exit can_enter on_exit drop(old) block on_enter observe", ""]
    );
}

#[test]
fn so_two_levels_never_exist_at_once() {
    assert_eq!(
        calls(GameEvent::Reload("new"), &[]),
        ["can_exit can_enter on_exit drop(old) make(new) on_enter observe", "drop(new)"]
    );
}

#[test]
fn data_that_is_bound_and_not_moved_goes_by_the_end_of_the_block() {
    assert_eq!(
        calls(GameEvent::Leave, &[]),
        ["can_exit can_enter on_exit block(old) drop(old) on_enter observe", ""]
    );
}

#[test]
fn data_that_is_moved_lives_on() {
    assert_eq!(
        calls(GameEvent::Toggle, &[]),
        ["old can_exit can_enter on_exit move on_enter observe", "drop(old)"]
    );
}

#[test]
fn a_refusal_leaves_it_where_it_was() {
    for (denied, asked) in
        [("old", "old"), ("can_exit", "old can_exit"), ("can_enter", "old can_exit can_enter")]
    {
        assert_eq!(calls(GameEvent::Toggle, &[denied]), [asked, "drop(old)"]);
    }
}

#[test]
fn a_refused_payload_is_dropped_and_an_accepted_one_is_kept() {
    for (denied, expected) in [
        (&["can_enter"][..], ["make(gift) can_enter drop(gift)", ""]),
        (&[], ["make(gift) can_enter on_enter observe", "drop(gift)"]),
    ] {
        let mut table = Table::in_menu(World::denying(denied));
        let gift = Level::new("gift", &table.world);
        assert_eq!([table.handle(GameEvent::Give(gift)), table.clear()], expected);
    }
}

#[test]
fn a_change_that_code_asks_for_drops_it() {
    let mut table = Table::playing(World::default());
    table.game.force_set(GameTarget::Demo, &mut table.world);
    assert_eq!(table.clear(), "on_exit drop(old) on_enter observe");
}

#[test]
fn a_finished_state_keeps_it_until_the_default_is_entered() {
    let mut table = Table::playing(World::default());
    assert_eq!(table.handle(GameEvent::Finish), "");
    table.game.tick(&mut table.world);
    assert_eq!(table.clear(), "can_enter on_exit drop(old) on_enter observe");
}

#[test]
fn a_start_drops_it_before_on_enter_with_no_exit_hook() {
    let mut table = Table::playing(World::denying(&["can_enter"]));
    multistate::start(&mut table.game, &mut table.world);
    assert_eq!(table.level(), None);
    let calls = table.clear();
    assert_eq!(calls.replace("can_enter ", ""), "drop(old) observe");
}

#[test]
fn a_stop_drops_the_inner_data_before_the_host_drops_its_own() {
    state_machine! {
        machine Console(world: Rc<World>) {
            #[derive(Default)]
            states { Off: (), On(Level): Hooks runs(game: Game) }
            default Off;
            on Load(name: &'static str) { Off => On(Level::new(name, world)), On => pass(game) }
        }
    }

    let mut world = Rc::<World>::default();
    let mut console = Console::new(ConsoleStates::default(), &mut world);
    console.handle(ConsoleEvent::Load("outer"), &mut world);
    console.handle(ConsoleEvent::Load("inner"), &mut world);
    world.forget();
    console.force_set(ConsoleTarget::Off, &mut world);
    assert_eq!(world.calls(), "on_exit drop(inner) on_exit drop(outer)");
    assert_eq!(Rc::strong_count(&world), 1);
}
