//! Keeps what is logged, for all tests together.

use std::sync::Mutex;

static LINES: Mutex<Vec<String>> = Mutex::new(Vec::new());

struct Keeper;

impl log::Log for Keeper {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        LINES.lock().unwrap().push(format!("{}: {}", record.level(), record.args()));
    }

    fn flush(&self) {}
}

pub(crate) fn listen() {
    _ = log::set_logger(&Keeper);
    log::set_max_level(log::LevelFilter::Warn);
}

/// Tests run at once, so each looks for a word that only it can cause.
pub(crate) fn with(word: &str) -> Vec<String> {
    LINES.lock().unwrap().iter().filter(|line| line.contains(word)).cloned().collect()
}
