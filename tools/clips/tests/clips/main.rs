//! Reads files that the tests write, in each of the three forms, and plays machines by them.

mod bad_files;
mod drawing;
mod machines;
mod names;
mod reading;
mod timing;
