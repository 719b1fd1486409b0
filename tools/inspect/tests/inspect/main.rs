//! The recorder, the saved page and the server. `browser/` tests the page itself.

#[path = "../support/hero.rs"]
mod hero;
mod http;
mod reader;
mod recording;
mod saving;
mod serving;
mod traces;
mod tuning;
