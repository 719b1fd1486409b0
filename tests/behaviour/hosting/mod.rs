//! Machines inside machines.

mod contexts;
mod done;
mod hero;
mod keeping;
mod news;
mod order;
mod passing;
mod results;
mod starting;
mod stopping;
mod taking;
mod time;
