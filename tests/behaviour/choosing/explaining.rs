//! `explain` gives the figures and the order tried, and keeps the written order.

use multistate::Verdict::{CannotEnter, Chosen, CoolingDown, NoScore, NotAsked};
use multistate::{Explanation, state_machine};

use crate::support::World;
use crate::support::probes::{Duck, Jump, Run, Walk};

state_machine! {
    machine Hero(world: World) {
        #[derive(Default)]
        states { Stand: (), Walk, Run cooldown(5), Duck, Jump, Land: (), Sit: () }
        sequence Leap = [Jump, Land];
        random multi Trick = [Duck: 1, Leap: 3];
        best multi Urge = [Sit: -1, Walk: 0.5, Trick: 2, Run: 4];
        multi Act = [Urge, Stand];
        default Stand;
    }
}

use HeroTarget as To;

fn explain(target: To, denied: &[&'static str]) -> Explanation<Hero> {
    let mut hero = Hero::at(HeroStates::default(), To::Stand);
    hero.cooldowns_mut().run = 1;
    let (explained, previewed) = (World::denying(denied), World::denying(denied));
    let explanation = hero.explain(target, &explained);
    assert_eq!(explanation.result(), hero.can_set(target, &previewed));
    assert_eq!(explained.changes(), previewed.changes(), "it asks just what `can_set` asks");
    explanation
}

#[test]
fn each_candidate_has_its_figure_and_its_turn() {
    let candidates = explain(To::Act, &["Duck", "Jump"]).candidates();
    let rows =
        candidates.map(|row| (row.leaf().name(), row.verdict(), row.figure(), row.tried_before()));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            ("Sit", NoScore, Some(-1.0), None),
            ("Walk", Chosen, Some(0.5), Some(3)),
            ("Duck", CannotEnter, Some(1.0), Some(2)),
            ("Jump", CannotEnter, Some(3.0), Some(1)),
            ("Run", CoolingDown, Some(4.0), Some(0)),
            ("Stand", NotAsked, None, None),
        ]
    );
}

#[test]
fn figures_are_listed_as_they_were_read() {
    let figures = explain(To::Act, &[]).figures();
    let figures =
        figures.map(|each| format!("{}.{}={}", each.multi(), each.member(), each.value()));
    assert_eq!(
        figures.collect::<Vec<_>>().join(" "),
        "Urge.Sit=-1 Urge.Walk=0.5 Urge.Trick=2 Urge.Run=4 Trick.Duck=1 Trick.Leap=3"
    );
}

#[test]
fn the_text_shows_them_too() {
    assert_eq!(
        explain(To::Act, &["Jump"]).to_string(),
        "\
Act from Stand: would enter Duck
  1. Sit    no: not above 0  (Sit scores -1)
  2. Walk   not asked  (Walk scores 0.5)
  3. Duck   yes  (Trick scores 2, Duck weighs 1; try 3)
  4. Jump   no: Jump.can_enter  (Trick scores 2, Leap weighs 3; try 2)
  5. Run    no: Run is cooling down  (Run scores 4; try 1)
  6. Stand  not asked"
    );
}

#[test]
fn a_sequence_has_the_candidates_of_its_first_step() {
    assert_eq!(
        explain(To::Leap, &[]).to_string(),
        "Leap from Stand: would enter Jump\n  1. Jump  yes"
    );
}

#[test]
fn a_refusal_does_not_say_that_a_member_with_no_score_was_tried() {
    multistate::state_machine! {
        machine Cat {
            #[derive(Default)]
            states { Sit: (), Nap: (), Hunt: () }
            best multi Mood = [Nap: 0, Hunt: 0];
            default Sit;
        }
    }
    assert_eq!(
        Cat::new(CatStates::default()).can_set(CatTarget::Mood).unwrap_err().to_string(),
        "cannot enter any member of Mood from Sit (its candidates are Nap, Hunt)"
    );
}
