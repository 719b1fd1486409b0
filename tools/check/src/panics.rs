//! Catches the panics of users' code, which a search may meet thousands of times.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static LOCATION: Cell<Option<String>> = const { Cell::new(None) };
}

/// Gives a panic's message and location, and does not print them. Other panics print as before.
pub(crate) fn catch<T>(code: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| match info.location() {
            Some(location) if IS_CATCHING.get() => LOCATION.set(Some(format!(", at {location}"))),
            _ => usual(info),
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    IS_CATCHING.set(was_catching);
    result.map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref().copied()).unwrap_or("no message");
        format!("{message}{}", LOCATION.take().unwrap_or_default())
    })
}
