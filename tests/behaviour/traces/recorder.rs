//! A subscriber that records the events of one test's thread.
//!
//! It is global, because `tracing` caches for all threads whether a callsite has a listener. With
//! one subscriber for each test, a test that has none could switch the callsite off for the rest.

use std::cell::RefCell;
use std::fmt::{Debug, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::Interest;
use tracing::{Event, Metadata, Subscriber};

static IS_INSTALLED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static EVENTS: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// The events of `action`, each as its level, target and fields.
pub(super) fn events_of<T>(action: impl FnOnce() -> T) -> Vec<String> {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        tracing::subscriber::set_global_default(Recorder).unwrap();
        IS_INSTALLED.store(true, Ordering::SeqCst);
        tracing::callsite::rebuild_interest_cache();
    });
    EVENTS.set(Some(Vec::new()));
    action();
    EVENTS.take().unwrap()
}

struct Recorder;

impl Subscriber for Recorder {
    // While the level is off, no other thread can register a callsite and miss this subscriber.
    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(if IS_INSTALLED.load(Ordering::SeqCst) {
            LevelFilter::TRACE
        } else {
            LevelFilter::OFF
        })
    }

    fn register_callsite(&self, _: &'static Metadata<'static>) -> Interest {
        Interest::sometimes()
    }

    fn enabled(&self, _: &Metadata<'_>) -> bool {
        EVENTS.with_borrow(Option::is_some)
    }

    fn event(&self, event: &Event<'_>) {
        let mut line = format!("{} {}:", event.metadata().level(), event.metadata().target());
        event.record(&mut |field: &Field, value: &dyn Debug| match field.name() {
            "message" => write!(line, " {value:?}").unwrap(),
            name => write!(line, " {name}={value:?}").unwrap(),
        });
        EVENTS.with_borrow_mut(|events| events.as_mut().unwrap().push(line.replace('"', "")));
    }

    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}

    fn record_follows_from(&self, _: &Id, _: &Id) {}

    fn enter(&self, _: &Id) {}

    fn exit(&self, _: &Id) {}
}
