//! Soft-locks that depend on guards or on the world, which only a search can find.

mod deadlock;
mod empty_gun;
mod frozen_cooldown;
mod ground_pound;
mod leaked_lock;
mod lost_signal;
mod outranked_timer;
mod rare_attack;
mod refused_resume;
mod restarted_clock;
mod skipped_window;
mod wide_margin;
