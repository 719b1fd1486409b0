//! The two enums of names, and the fields of the states.

use multistate::state_machine;

use crate::support::World;
use crate::support::probes::{Duck, Jump};
use HeroStateId::{AIState, Jump2D, Move, WallSlide};

state_machine! {
    machine Hero(world: World) {
        multi AnyMove = [Quick, WallSlide, Move];
        states {
            WallSlide: Duck,
            OnFoot: () { AIState: (), Active: () { Move: () } }
            Jump2D: Jump,
        }
        auto multi Quick = [Jump2D, WallSlide];
        default Move;
    }
}

#[test]
fn each_state_has_a_field_in_snake_case() {
    let states = HeroStates {
        wall_slide: Duck,
        on_foot: (),
        ai_state: (),
        active: (),
        move_: (),
        jump2d: Jump,
    };
    assert_eq!(Hero::at(states, Move).states().jump2d, Jump);
}

#[test]
fn all_lists_the_leaves_and_then_the_multis_as_declared() {
    assert_eq!(HeroStateId::ALL, [WallSlide, AIState, Move, Jump2D]);
    let targets: Vec<_> = HeroTarget::ALL.iter().map(|target| target.name()).collect();
    assert_eq!(targets, ["WallSlide", "AIState", "Move", "Jump2D", "AnyMove", "Quick"]);
}

#[test]
fn an_index_is_a_position_in_all() {
    assert_eq!((Move.index(), HeroTarget::Quick.index()), (2, 5));
    assert_eq!(HeroStateId::from_index(3), Some(Jump2D));
    assert_eq!(HeroTarget::from_index(4), Some(HeroTarget::AnyMove));
    for past_the_end in [4, 256, usize::MAX] {
        assert_eq!(HeroStateId::from_index(past_the_end), None);
    }
    assert_eq!(HeroTarget::from_index(6), None);
}

#[test]
fn names_print_as_declared_and_honour_padding() {
    assert_eq!(format!("{AIState} {AIState:?}"), "AIState AIState");
    assert_eq!(format!("[{Move:>6}] [{:<6}]", HeroTarget::Quick), "[  Move] [Quick ]");
}

#[test]
fn only_an_exact_name_parses() {
    assert_eq!("Jump2D".parse(), Ok(Jump2D));
    assert_eq!("Quick".parse(), Ok(HeroTarget::Quick));
    for text in ["", "move", " Move", "Mov", "OnFoot"] {
        assert!(text.parse::<HeroTarget>().is_err(), "{text:?}");
    }
    let error = "Quick".parse::<HeroStateId>().unwrap_err();
    assert_eq!(error.to_string(), "expected one of WallSlide, AIState, Move, Jump2D");
}

#[test]
fn each_multi_and_parent_has_a_test_for_its_leaves() {
    let leaves = |test: fn(HeroStateId) -> bool| -> Vec<_> {
        HeroStateId::ALL.iter().copied().filter(|&leaf| test(leaf)).collect()
    };
    assert_eq!(leaves(HeroStateId::in_quick), [WallSlide, Jump2D]);
    assert_eq!(leaves(HeroStateId::in_any_move), [WallSlide, Move, Jump2D]);
    assert_eq!(leaves(HeroStateId::in_on_foot), [AIState, Move]);
    assert_eq!(leaves(HeroStateId::in_active), [Move]);
}

#[test]
fn members_are_the_candidates_and_a_leaf_has_itself() {
    assert_eq!(HeroTarget::AnyMove.members(), [Jump2D, WallSlide, Move]);
    for &leaf in HeroStateId::ALL {
        assert_eq!(HeroTarget::from(leaf).members(), [leaf]);
    }
}
