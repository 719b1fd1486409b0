//! What the driver promises, in tokio's paused time.

mod cancelling;
mod jobs;
mod pump;
mod time;
