//! The tables of how the compiler's work grows with a machine.

use crate::options::Options;
use crate::package::{CHECK, FULL_CHECK, Package, RELEASE_BUILD};
use crate::rings::RINGS;
use crate::shell::{lines, table_head, table_row};

pub fn report_rings(options: Options) {
    let builds = ["Check after an edit", "Full check", "Release build"];
    table_head(&[&["Ring", "States"], &builds[..], &["Expanded lines"]].concat());
    for ring in RINGS.iter().filter(|ring| ring.is_ours() || !options.without_peers) {
        let package = Package::new(ring.library(), ring.dependency);
        let counts =
            if ring.is_ours() { &[10, 100, 400, 1000, 4000][..] } else { &[10, 100, 1000] };
        for &count in counts {
            let source = (ring.source)(count);
            let costs = [CHECK, FULL_CHECK, RELEASE_BUILD]
                .map(|build| package.rebuild(&source, build, options).to_string());
            let lines = package.expanded_lines().to_string();
            table_row(
                [ring.name.to_owned(), count.to_string()].into_iter().chain(costs).chain([lines]),
            );
        }
    }
}

/// Every arm names one parent, which has all the leaves but one.
pub fn report_wide_parents(options: Options) {
    let package = Package::ours();
    table_head(&["Leaves in the parent", "Arms", "Full check, one event", "An event for each arm"]);
    for (leaves, arms) in [(200, 100), (500, 250), (1000, 500), (2000, 1000)] {
        let arm = |number| format!("Wide if *level == {number} => Outside,");
        let one_event = format!("on Go {{ {} _ => {{}} }}", lines(arms, arm));
        let many_events = lines(arms, |n| format!("on E{n} {{ {} _ => {{}} }}", arm(n)));
        let costs = [one_event, many_events].map(|events| {
            package.rebuild(&wide_parent(leaves, &events), FULL_CHECK, options).to_string()
        });
        table_row([leaves.to_string(), arms.to_string()].into_iter().chain(costs));
    }
}

fn wide_parent(leaves: usize, events: &str) -> String {
    let leaves = lines(leaves, |leaf| format!("L{leaf}: (),"));
    format!(
        "multistate::state_machine! {{ pub machine Player(level: u32) {{
            states {{ Wide: () {{ {leaves} }}, Outside: () }} default L0; {events}
        }} }}
        fn main() {{}}"
    )
}
