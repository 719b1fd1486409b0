//! What the page reads, as JSON. `page/data/format.d.ts` has the same shapes.

pub(crate) mod chart;
pub(crate) mod patch;
pub(crate) mod printing;
pub(crate) mod scribe;
pub(crate) mod story;
pub(crate) mod survey;

use serde::Serialize;

/// Appends one of this crate's own values, none of which JSON can refuse.
pub(crate) fn write(bytes: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    serde_json::to_writer(bytes, value).expect("JSON can hold it");
}

/// Likewise, in place of `text`, whose memory it uses again.
pub(crate) fn rewrite(text: &mut String, value: &(impl Serialize + ?Sized)) {
    let mut bytes = std::mem::take(text).into_bytes();
    bytes.clear();
    write(&mut bytes, value);
    *text = String::from_utf8(bytes).expect("JSON is UTF-8");
}
