//! A search with no shortcuts, written from the manual's page on checking and not from the checker.

mod home;
mod search;
mod verdict;
mod ways_out;

pub(crate) use search::{Search, search};
pub(crate) use verdict::Verdict;
