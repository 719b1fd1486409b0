//! Checks the guard's diagrams, and writes them to the folder `MULTISTATE_DIAGRAMS` if that is set.

use std::path::PathBuf;
use std::{env, fs, io};

use multistate_bevy_example::{Guard, GuardTarget};

#[test]
fn the_diagrams_show_every_state_and_multi() -> io::Result<()> {
    let graph = Guard::GRAPH;
    assert_eq!(graph.multis()[0].members(), ["Rest", "Chase", "HoldPost"]);

    for (file, text) in [
        ("bevy_guard.dot", graph.dot().to_string()),
        ("bevy_guard.mmd", graph.mermaid().to_string()),
    ] {
        for target in GuardTarget::ALL.iter() {
            assert!(text.contains(target.name()), "{file} has no {target}");
        }
        if let Some(folder) = env::var_os("MULTISTATE_DIAGRAMS").map(PathBuf::from) {
            fs::create_dir_all(&folder)?;
            fs::write(folder.join(file), text)?;
        }
    }
    Ok(())
}
