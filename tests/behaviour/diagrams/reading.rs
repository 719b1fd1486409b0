//! Reads both notations back into what a reader would see, so that tests do not fix their spelling.

use std::collections::BTreeMap;

use multistate::Graph;

#[derive(Debug, Default, PartialEq)]
pub(super) struct Picture {
    /// The label of each node, by its identifier.
    pub(super) nodes: BTreeMap<String, String>,
    /// The label of each node, after those of the boxes around it: `Alive/Ground/Run`.
    pub(super) paths: Vec<String>,
    edges: Vec<[String; 3]>,
    open_boxes: Vec<String>,
}

impl Picture {
    /// What the graph's two diagrams show, which must be the same.
    pub(super) fn of(graph: Graph) -> Self {
        let picture = read_dot(&graph.dot().to_string());
        assert_eq!(picture, read_mermaid(&graph.mermaid().to_string()));
        assert!(picture.open_boxes.is_empty());
        picture
    }

    /// The start and end of each edge whose label begins with `label`, and its whole label.
    pub(super) fn edges(&self, label: &str) -> Vec<[&str; 3]> {
        let edges = self.edges.iter().filter(|[.., text]| text.starts_with(label));
        edges.map(|[from, to, text]| [&*self.nodes[from], &self.nodes[to], text]).collect()
    }

    /// The lines under a node's name count as edges back to it.
    fn add_node(&mut self, id: &str, caption: String, opens_box: bool) {
        let mut lines = caption.lines().map(str::to_owned);
        let label = lines.next().unwrap();
        self.edges.extend(lines.map(|line| [id.into(), id.into(), line]));
        assert!(id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'), "{id}");
        assert_eq!(self.nodes.insert(id.to_owned(), label.clone()), None, "{id} is drawn twice");
        self.open_boxes.push(label);
        self.paths.push(self.open_boxes.join("/"));
        if !opens_box {
            self.open_boxes.pop();
        }
    }
}

fn read_dot(text: &str) -> Picture {
    let body = text.strip_prefix("digraph {").unwrap().trim_end().strip_suffix('}').unwrap();
    let mut picture = Picture::default();
    let mut opens_box = false;
    for line in body.lines().map(str::trim) {
        if let Some((head, rest)) = line.split_once(" [label=\"") {
            match head.split_once(" -> ") {
                Some((from, to)) => picture.edges.push([from.into(), to.into(), dot_label(rest)]),
                None => picture.add_node(head, dot_label(rest), opens_box),
            }
        } else if line == "}" {
            picture.open_boxes.pop().unwrap();
        }
        opens_box = line.starts_with("subgraph cluster");
    }
    picture
}

/// The text up to the closing quote.
fn dot_label(rest: &str) -> String {
    let (mut label, mut characters) = (String::new(), rest.chars());
    loop {
        match characters.next().unwrap() {
            '"' => break,
            '\\' if characters.as_str().starts_with('n') => {
                label.extend(characters.next().map(|_| '\n'))
            }
            // Any other escape, such as `\N`, means something to Graphviz.
            '\\' => label.push(characters.next().filter(|c| matches!(c, '"' | '\\')).unwrap()),
            character => label.push(character),
        }
    }
    assert_eq!(label.matches('&').count(), label.matches("&amp;").count(), "{label}");
    label.replace("&amp;", "&")
}

fn read_mermaid(text: &str) -> Picture {
    let mut picture = Picture::default();
    assert!(text.starts_with("flowchart "));
    for line in text.lines().skip(1).map(str::trim) {
        if line == "end" {
            picture.open_boxes.pop().unwrap();
            continue;
        }
        let [head, label, tail] = line.split('"').collect::<Vec<_>>().try_into().unwrap();
        let (head, label) = (head.trim_end_matches(['(', '{', '[']), mermaid_label(label));
        match (head.split_once(' '), tail.strip_prefix("| ")) {
            (Some((from, _)), Some(to)) => picture.edges.push([from.into(), to.into(), label]),
            (Some(("subgraph", id)), _) => picture.add_node(id, label, true),
            _ => picture.add_node(head, label, false),
        }
    }
    picture
}

/// Turns each code such as `#60;` back into its character.
fn mermaid_label(label: &str) -> String {
    let label = label.replace("<br>", "\n");
    assert!(!label.contains(['<', '>', '&', '`', '*', '_', '\\', '|', '$']), "markup in {label}");
    let mut pieces = label.split('#');
    let mut text = pieces.next().unwrap().to_owned();
    for piece in pieces {
        let (code, rest) = piece.split_once(';').unwrap();
        text.push(char::from_u32(code.parse().unwrap()).unwrap());
        text.push_str(rest);
    }
    text
}
