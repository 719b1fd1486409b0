//! `GRAPH` describes frame data, ways to choose and data, and holds the inner machines' graphs.

use multistate::{ArmAction, Graph, MultiKind, Restart};

use super::host::{Cave, Melee, Ogre};

#[test]
fn states_have_their_lengths_cooldowns_data_and_finality() {
    let [_, armed, windup, ..] = Melee::GRAPH.states() else { panic!() };
    assert_eq!((armed.lasts(), armed.cooldown()), (None, Some("90")));
    assert_eq!((windup.lasts(), windup.cooldown()), (Some("20"), None));

    let states = Ogre::GRAPH.states().iter().map(|state| (state.data(), state.is_final()));
    assert_eq!(
        states.collect::<Vec<_>>(),
        [(None, false), (None, false), (Some("Vec<u8>"), false), (None, true), (None, true)]
    );
}

#[test]
fn multis_have_their_kind_figures_and_margin() {
    let multis = Melee::GRAPH.multis().iter();
    let multis = multis.map(|m| (m.kind(), m.is_auto(), m.members(), m.figures(), m.margin()));
    assert_eq!(
        multis.collect::<Vec<_>>(),
        [
            (MultiKind::Sequence, false, &["Windup", "Smash"][..], &[][..], None),
            (MultiKind::Random, false, &["Slam", "Spin"], &["*crowd + 3", "1"], None),
            (MultiKind::Best, true, &["Attack", "Idle"], &["*crowd", "1"], Some("0.5")),
        ]
    );
}

#[test]
fn arms_have_their_windows_and_actions() {
    let [parried, .., tick] = Melee::GRAPH.arms() else { panic!() };
    assert_eq!((parried.during(), parried.every(), parried.after()), (Some("0..2"), None, None));
    assert_eq!((tick.during(), tick.every(), tick.action()), (None, Some("4"), ArmAction::Done));

    let [pass, _, found, _] = Ogre::GRAPH.arms() else { panic!() };
    assert_eq!((pass.action(), pass.passes_to()), (ArmAction::Pass, &["left", "right"][..]));
    assert_eq!((found.action(), found.target()), (ArmAction::Set, Some("Eat")));
    assert_eq!(Cave::GRAPH.arms()[1].trigger(), "_");
}

#[test]
fn buffers_and_the_way_of_counting_are_there() {
    let buffers = Melee::GRAPH.buffers().iter().map(|b| (b.event(), b.time(), b.is_apart()));
    assert_eq!(buffers.collect::<Vec<_>>(), [("Parried", "6", true), ("Roar", "2", false)]);
    assert!(Melee::GRAPH.is_timed_by_updates() && !Ogre::GRAPH.is_timed_by_updates());
}

#[test]
fn a_host_leads_to_the_graphs_of_its_machines() {
    const OGRE: Graph = Cave::GRAPH.states()[0].machines()[0].graph();
    assert_eq!(Cave::GRAPH.states()[0].machines()[0].restart(), Restart::Pause);
    let machines = OGRE.states()[1].machines().iter().map(|m| (m.name(), m.restart(), m.graph()));
    assert_eq!(
        machines.collect::<Vec<_>>(),
        [("left", Restart::Afresh, Melee::GRAPH), ("right", Restart::Resume, Melee::GRAPH)]
    );
}
