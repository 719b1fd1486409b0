//! The plugin in real Bevy apps, with no window and no real clock. One program, since each links Bevy.

mod change_detection;
mod commands;
mod contexts;
mod inspector;
mod lifecycle;
mod logs;
mod markers;
mod observers;
mod schedule;
mod sentry;
