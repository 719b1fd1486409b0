//! What machines and states do at run time, one module for each topic.
//!
//! Most tests build a machine from the states in `support::probes`, which report every guard and
//! hook to a `World`, and then compare the whole list of calls.

mod animancer;
mod borrowed_events;
mod buffers;
mod changing;
mod choosing;
mod data;
mod declared_hooks;
mod derive;
mod diagrams;
mod due_in;
mod events;
mod explaining;
mod explaining_events;
mod expressions;
mod generated;
mod hosting;
mod many_leaves;
mod no_context;
mod own_events;
mod panics;
mod parent_defaults;
mod parents;
mod promises;
mod rare_situations;
mod resuming;
mod saving;
mod settings;
mod sizes;
mod stack;
mod support;
mod ticks;
mod time;
mod traces;
mod traits;
mod unreserved_words;
mod views;
mod watching;
