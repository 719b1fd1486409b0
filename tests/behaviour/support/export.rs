//! Hands diagrams to the real renderers, which are the only judges of their syntax.

use std::path::PathBuf;
use std::{env, fs};

use multistate::Graph;

/// Writes `<name>.dot` and `<name>.mmd` to the folder that `MULTISTATE_DIAGRAMS` names, if any.
pub(crate) fn export_diagrams(name: &str, graph: Graph) {
    let folder = env::var_os("MULTISTATE_DIAGRAMS").filter(|folder| !folder.is_empty());
    let Some(folder) = folder.map(PathBuf::from) else { return };
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(format!("{name}.dot")), graph.dot().to_string()).unwrap();
    fs::write(folder.join(format!("{name}.mmd")), graph.mermaid().to_string()).unwrap();
}
