//! How data gets into a leaf, and who can reach it.

use multistate::{Cause, Outcome, state_machine};

use super::{Game, GameEvent, GameStateId, GameStates, GameTarget, Table};
use crate::support::{World, cause, timeline};

#[test]
fn the_expression_runs_in_the_place_of_a_block() {
    let mut table = Table::in_menu(World::default());
    assert_eq!(table.level(), None);
    assert_eq!(table.handle(GameEvent::Load("new")), "can_enter make(new) on_enter observe");
    assert_eq!(table.level(), Some("new"));
}

#[test]
fn it_does_not_run_if_a_guard_refuses() {
    let mut table = Table::in_menu(World::denying(&["can_enter"]));
    assert_eq!(table.handle(GameEvent::Load("new")), "can_enter");
}

#[test]
fn a_plain_target_that_is_already_current_keeps_its_old_data() {
    let mut table = Table::playing(World::default());
    assert_eq!((table.handle(GameEvent::Load("new")), table.level()), (String::new(), Some("old")));
}

#[test]
fn a_request_from_code_needs_data_before_all_else() {
    for mut table in [Table::in_menu(World::default()), Table::playing(World::default())] {
        let (game, world, target) = (&mut table.game, &mut table.world, GameTarget::Playing);
        for request in [Game::try_set, Game::try_reset, Game::try_cancel, Game::force_set] {
            assert_eq!(cause(request(game, target, world)), Some(Cause::NeedsData));
        }
        let refusal = game.can_set(target, world).unwrap_err();
        assert_eq!(refusal.cause(), Cause::NeedsData);
        assert!(refusal.to_string().contains("data"), "{refusal}");

        let why = game.explain(target, world);
        assert_eq!(why.result(), Err(refusal));
        assert!(why.to_string().contains("data"), "{why}");
        assert_eq!(world.calls(), "");
    }
}

#[test]
#[should_panic(expected = "data")]
fn at_panics_and_says_why() {
    Game::at(GameStates::default(), GameTarget::Playing);
}

#[test]
fn a_lone_block_can_change_it_under_either_alternative() {
    let mut table = Table::playing(World::default());
    table.handle(GameEvent::Rename("first"));
    assert_eq!(table.level(), Some("first"));
    table.handle(GameEvent::Toggle);
    table.handle(GameEvent::Rename("second"));
    assert_eq!((table.game.current(), table.level()), (GameStateId::Paused, Some("second")));
}

#[test]
fn the_block_of_done_can_change_it_and_it_stays() {
    let mut table = Table::playing(World::default());
    assert_eq!((table.handle(GameEvent::Win), table.level()), (String::new(), Some("won")));
}

#[test]
fn each_accessor_answers_only_for_its_own_leaf() {
    let mut table = Table::playing(World::default());
    assert!(table.game.paused_data().is_none() && table.game.paused_data_mut().is_none());
}

#[test]
fn ticks_kept_events_and_on_finish_move_data_too() {
    state_machine! {
        #[derive(Clone, Debug, PartialEq)]
        machine Oven {
            #[derive(Default)]
            states { Cold: (), Baking(Vec<u8>): (), Cooling(usize): (), Ready(String): () }
            default Cold;

            on Fill(tray: Vec<u8>) buffer(9) { Cold => Baking(tray), _ => wait }
            on tick {
                Baking(tray) => { tray.push(0) }
                Baking(tray) after(2) if tray.len() > 1 => Cooling(tray.len()),
                Cooling | Ready => finish,
            }
            on finish { Cooling(loaves) => Ready(format!("{loaves} loaves")) }
        }
    }

    let mut oven = Oven::new(OvenStates::default());
    oven.handle(OvenEvent::Fill(vec![1]));
    assert_eq!(oven.handle(OvenEvent::Fill(vec![2])), Outcome::Buffered);
    let copy = oven.clone();
    timeline(&mut oven, &mut (), 3);
    assert_eq!(oven.ready_data().map(String::as_str), Some("3 loaves"));
    timeline(&mut oven, &mut (), 1);
    assert_eq!((oven.baking_data(), copy.baking_data()), (Some(&vec![2]), Some(&vec![1])));
    assert!(format!("{oven:?}").contains("[2]"), "{oven:?}");
}
