//! What the checker promises, through its public interface.

mod clocks;
mod dice;
mod faults;
mod game;
mod hero;
mod homes;
mod hosts;
mod knight;
mod limits;
mod oracle;
mod outline;
mod platformer;
mod player;
mod refusals;
mod replaying;
mod reports;
mod walks;

/// The message of the panic that the code must end in.
fn panic_of<T>(code: impl FnOnce() -> T) -> String {
    let payload = std::panic::catch_unwind(std::panic::AssertUnwindSafe(code)).err();
    *payload.expect("it should panic").downcast().expect("the message is formatted")
}
