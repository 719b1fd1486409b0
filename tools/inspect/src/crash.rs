//! What a panic leaves in the recording.

use std::any::Any;
use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Once;
use std::{panic, thread};

use crate::Inspector;
use crate::format::printing::print;

thread_local! {
    /// The message of this thread's latest panic. A destructor has no other way to learn it.
    static MESSAGE: Cell<Option<String>> = const { Cell::new(None) };
}

pub(crate) fn message(payload: &(dyn Any + Send)) -> String {
    let words = payload.downcast_ref::<String>().map(String::as_str);
    let words = words.or_else(|| payload.downcast_ref().copied());
    let mut text = String::new();
    print(&mut text, format_args!("{}", words.unwrap_or("(no message)")));
    text
}

/// The guard from [`Inspector::save_on_panic`].
#[derive(Debug)]
#[must_use = "it saves nothing once it is dropped: keep it in a variable"]
pub struct SaveOnPanic {
    inspector: Inspector,
    path: PathBuf,
}

impl SaveOnPanic {
    pub(crate) fn new(inspector: Inspector, path: PathBuf) -> Self {
        static LISTEN: Once = Once::new();
        if !thread::panicking() {
            MESSAGE.take();
            LISTEN.call_once(|| {
                let earlier = panic::take_hook();
                panic::set_hook(Box::new(move |panic| {
                    _ = MESSAGE.try_with(|latest| latest.set(Some(message(panic.payload()))));
                    earlier(panic);
                }));
            });
        }
        Self { inspector, path }
    }
}

impl Drop for SaveOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            let latest =
                MESSAGE.try_with(|it| it.take().inspect(|text| it.set(Some(text.clone()))));
            self.inspector.store().panic = latest.ok().flatten();
            match self.inspector.save(&self.path) {
                Ok(()) => eprintln!("the recording is in {}", self.path.display()),
                Err(error) => eprintln!("{error}"),
            }
            // The program may catch the panic and go on.
            self.inspector.store().panic = None;
        }
    }
}
