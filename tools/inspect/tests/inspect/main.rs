//! The recorder, the saved page and the server. `browser/` tests the page itself.

#[path = "../support/hero.rs"]
mod hero;
#[cfg(feature = "server")]
mod http;
mod reader;
mod recording;
mod saving;
#[cfg(feature = "server")]
mod serving;
#[cfg(feature = "check")]
mod traces;
#[cfg(feature = "server")]
mod tuning;
