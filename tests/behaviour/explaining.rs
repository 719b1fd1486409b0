//! `explain`, as data and as text.

use multistate::Verdict::{CannotEnter, CannotExit, Chosen, NotAsked};
use multistate::{Explanation, Verdict, state_machine};

use crate::support::World;
use crate::support::probes::{Air, Alive, Duck, Flip, Hurt, Jump, Run, Stand};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Alive { Stand }, Air { Flip, Jump }, Duck, Run, Hurt }
        multi Leap = [Flip, Jump];
        multi Any = [Leap, Duck, Run, Hurt];
        default Stand;
    }
}

fn explain(target: HeroTarget, denied: &[&'static str]) -> Explanation<Hero> {
    let hero = Hero::at(HeroStates::default(), HeroTarget::Stand);
    let (explained, previewed) = (World::denying(denied), World::denying(denied));
    let explanation = hero.explain(target, &explained);
    assert_eq!(explanation.result(), hero.can_set(target, &previewed));
    assert_eq!(explained.changes(), previewed.changes(), "it asks just what `can_set` asks");
    explanation
}

fn rows(explanation: Explanation<Hero>) -> Vec<(&'static str, Verdict, Option<&'static str>)> {
    explanation
        .candidates()
        .map(|row| (row.leaf().name(), row.verdict(), row.refused_by()))
        .collect()
}

const MIXED: &[&str] = &["Stand.can_exit(Flip)", "Air.can_enter", "Duck.can_enter"];

#[test]
fn each_candidate_has_a_verdict_and_the_state_that_refused() {
    let explanation = explain(HeroTarget::Any, MIXED);
    assert_eq!(
        (explanation.current(), explanation.target()),
        (HeroStateId::Stand, HeroTarget::Any)
    );
    assert_eq!(
        rows(explanation),
        [
            ("Flip", CannotExit, Some("Stand")),
            ("Jump", CannotEnter, Some("Air")),
            ("Duck", CannotEnter, Some("Duck")),
            ("Run", Chosen, None),
            ("Hurt", NotAsked, None),
        ]
    );
}

#[test]
fn a_parent_that_will_not_be_left_is_named_only_for_that_candidate() {
    assert_eq!(
        rows(explain(HeroTarget::Leap, &["Alive.can_exit(Flip)", "Jump.can_enter"])),
        [("Flip", CannotExit, Some("Alive")), ("Jump", CannotEnter, Some("Jump"))]
    );
}

#[test]
fn a_leaf_is_its_own_candidate_even_when_it_is_current() {
    assert_eq!(rows(explain(HeroTarget::Stand, &[])), [("Stand", Chosen, None)]);
    assert_eq!(
        rows(explain(HeroTarget::Stand, &["Stand"])),
        [("Stand", CannotExit, Some("Stand"))]
    );
}

#[test]
fn the_text_has_a_line_for_each_candidate() {
    assert_eq!(
        explain(HeroTarget::Any, MIXED).to_string(),
        "\
Any from Stand: would enter Run
  1. Flip  no: Stand.can_exit
  2. Jump  no: Air.can_enter
  3. Duck  no: Duck.can_enter
  4. Run   yes
  5. Hurt  not asked"
    );
    assert_eq!(
        explain(HeroTarget::Duck, MIXED).to_string(),
        "Duck from Stand: refused\n  1. Duck  no: Duck.can_enter"
    );
}

#[test]
fn columns_line_up_past_nine_candidates_and_with_accents() {
    state_machine! {
        machine Long(world: World) {
            #[derive(Default)]
            states {
                Été: Run, B: Run, C: Run, D: Run, E: Run, F: Run, G: Run, H: Run, I: Run, J: (),
            }
            multi List = [Été, B, C, D, E, F, G, H, I, J];
            default List;
        }
    }

    let long = Long::at(LongStates::default(), LongTarget::J);
    let text = long.explain(LongTarget::List, &World::denying(&["Run.can_enter"])).to_string();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[1], "   1. Été  no: Été.can_enter");
    assert_eq!(lines[9..], ["   9. I    no: I.can_enter", "  10. J    yes"]);
}
