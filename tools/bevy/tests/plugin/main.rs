//! The plugin in real Bevy apps, with no window and no real clock. One program, since each links Bevy.

mod animated;
mod change_detection;
mod commands;
mod contexts;
mod egui;
mod inspector;
mod knight;
mod lifecycle;
mod logs;
mod markers;
mod netcode;
mod observers;
mod reflection;
mod results;
mod scenes;
mod schedule;
mod sentry;
mod sharing;
mod starting;
