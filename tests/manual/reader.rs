//! A reader's own crate. So the messages are the compiler's own, down to the line numbers.

use std::path::{Path, PathBuf};
use std::process::Command;

use multistate_tests::scratch::new_crate;

pub(crate) struct Project {
    pub(crate) folder: PathBuf,
}

impl Project {
    pub(crate) fn new(name: &str, main: &str) -> Self {
        Self {
            folder: new_crate(Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual"), name, main),
        }
    }

    /// Whether the command succeeds, and all that it prints.
    pub(crate) fn cargo(&self, arguments: &[&str]) -> (bool, String) {
        let output = Command::new(env!("CARGO"))
            .args(["--offline", "--color=never"])
            .args(arguments)
            .env("CARGO_TARGET_DIR", self.folder.with_file_name("target"))
            .env("CARGO_PROFILE_DEV_DEBUG", "false")
            .current_dir(&self.folder)
            .output()
            .expect("cargo starts");
        let text = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        (output.status.success(), text.replace("src\\", "src/").replace("\r\n", "\n"))
    }
}
