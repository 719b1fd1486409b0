//! Machines inside machines.

mod contexts;
mod done;
mod hero;
mod keeping;
mod order;
mod passing;
mod starting;
mod stopping;
mod time;
