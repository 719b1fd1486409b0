//! Names and conditions that mean something to Mermaid or Graphviz.

#![allow(non_camel_case_types, reason = "the keywords of both notations are in lower case")]

use multistate::state_machine;

use super::reading::Picture;
use crate::support::export::export_diagrams;

state_machine! {
    machine Awkward {
        states { Subgraph: () { Graph: () { End: (), Note: () }, Größe: (), 待机: () }, node: () }
        auto multi Style = [Größe];
        default End;

        on Click(text: String) {
            End if text == "say \"hi\" \\ \n \\N" => Note,
            End if text == "{a} [b] (c) | <b>d</b> --> %% e; $$f$$" => Note,
            End if text == "&amp; &lt; #35; `g` **h** _i_" => Note,
            End if text.len() * 2 < 3 && { text.is_empty() } => Note,
            _ => {}
        }
        on Leave { Graph => node, Subgraph => 待机, node => resume Subgraph }
        on Return { Graph => Style, _ => resume Graph }
    }
}

state_machine! {
    /// These differ from the states above only in case, so they would share their fields.
    machine LowerCase {
        states { subgraph: () { end: (), graph: () }, r#loop: (), start: (), any: (), finished: () }
        multi edge = [end];
        default r#loop;

        on style { subgraph => finish, start => edge, _ => resume subgraph }
    }
}

#[test]
fn a_condition_stays_text_whatever_it_holds() {
    let picture = Picture::of(Awkward::GRAPH);
    let labels: Vec<_> = picture.edges("Click if").iter().map(|[.., label]| *label).collect();
    assert_eq!(
        labels,
        [
            r#"Click if text == "say \"hi\" \\ \n \\N""#,
            r#"Click if text == "{a} [b] (c) | <b>d</b> --> %% e; $$f$$""#,
            r#"Click if text == "&amp; &lt; #35; `g` **h** _i_""#,
            "Click if text.len() * 2 < 3 && { text.is_empty() }",
        ]
    );
}

#[test]
fn awkward_names_are_labels_and_arms_reach_their_parents() {
    export_diagrams("awkward", Awkward::GRAPH);
    let picture = Picture::of(Awkward::GRAPH);
    assert_eq!(
        picture.paths[2..5],
        ["Subgraph/Graph/End", "Subgraph/Graph/Note", "Subgraph/Größe"]
    );
    assert_eq!(
        picture.edges("Leave"),
        [
            ["Graph", "node", "Leave"],
            ["Subgraph", "待机", "Leave"],
            ["node", "Subgraph", "Leave / resume"],
        ]
    );
}

#[test]
fn no_name_becomes_a_keyword_or_merges_with_a_marker() {
    export_diagrams("lower_case", LowerCase::GRAPH);
    let picture = Picture::of(LowerCase::GRAPH);
    for keyword in ["subgraph", "end", "graph", "edge", "loop"] {
        assert!(!picture.nodes.contains_key(keyword), "{keyword}");
    }
    assert_eq!(picture.nodes.values().filter(|label| *label == "start").count(), 2);
    assert_eq!(picture.edges("initial"), [["start", "loop", "initial"]]);
}
