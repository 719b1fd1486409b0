//! The user's words and values as text of bounded length. One large value would otherwise push out
//! the whole history.

use std::fmt::{self, Arguments, Debug, Write};

use serde_json::json;

const LONGEST_TEXT: usize = 64 * 1024;
/// The fields after a long one are reached only by printing it, and a `Debug` may never end.
const LONGEST_STRUCT: usize = 16 << 20;

/// Replaces `text` with the words. If they are too long it ends in `…`.
pub(crate) fn print(text: &mut String, words: Arguments<'_>) {
    if print_up_to(LONGEST_TEXT, text, words).is_err() {
        text.push('…');
    }
}

/// Replaces `text` with the value. A field that is too long becomes `…` and its start as a JSON
/// string, so that its brackets cannot swallow the other fields.
pub(crate) fn print_value(text: &mut String, value: &dyn Debug) {
    let is_whole = print_up_to(LONGEST_STRUCT, text, format_args!("{value:?}")).is_ok();
    if !is_whole {
        *text = cut(text);
    } else if text.len() > LONGEST_TEXT {
        *text = shortened(text, 16);
    }
}

fn print_up_to(limit: usize, text: &mut String, words: Arguments<'_>) -> fmt::Result {
    struct Limited<'a>(&'a mut String, usize);

    impl Write for Limited<'_> {
        fn write_str(&mut self, words: &str) -> fmt::Result {
            let room = self.1 - self.0.len();
            self.0.push_str(&words[..words.floor_char_boundary(room)]);
            if words.len() <= room { Ok(()) } else { Err(fmt::Error) }
        }
    }

    text.clear();
    Limited(text, limit).write_fmt(words)
}

fn cut(text: &str) -> String {
    format!("…{}", json!(text[..text.floor_char_boundary(LONGEST_TEXT)]))
}

fn shortened(text: &str, levels: usize) -> String {
    if text.len() <= LONGEST_TEXT {
        return text.to_owned();
    }
    let as_struct = || {
        let (name, body) = text.strip_suffix(" }")?.split_once(" { ").filter(|_| levels > 0)?;
        let fields = items(body).filter(|_| is_name(name))?.into_iter().map(|item| {
            match item.split_once(": ") {
                Some((field, value)) if is_name(field) => {
                    Some(format!("{field}: {}", shortened(value, levels - 1)))
                }
                _ => (item == "..").then(|| item.to_owned()),
            }
        });
        Some(format!("{name} {{ {} }}", fields.collect::<Option<Vec<_>>>()?.join(", ")))
    };
    as_struct().unwrap_or_else(|| cut(text))
}

fn is_name(text: &str) -> bool {
    text.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '#'))
}

/// Splits at the commas that are in no bracket or quotation, unless the brackets do not match.
fn items(body: &str) -> Option<Vec<&str>> {
    let (mut items, mut start, mut depth, mut quote) = (Vec::new(), 0, 0_usize, None);
    let mut bytes = body.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => _ = bytes.next(),
            (Some(open), _) => quote = quote.filter(|_| byte != open),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'(' | b'[' | b'{') => depth += 1,
            (None, b')' | b']' | b'}') => depth = depth.checked_sub(1)?,
            (None, b',') if depth == 0 => {
                items.push(body[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    items.push(body[start..].trim());
    (depth == 0 && quote.is_none()).then_some(items)
}
