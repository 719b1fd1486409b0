//! Reads a saved page, as its own code does.

use multistate_inspect::Inspector;
use serde_json::{Value, from_str};

pub(crate) struct Call {
    pub(crate) frame: u64,
    pub(crate) story: Value,
    pub(crate) places: Value,
    pub(crate) timers: Value,
    pub(crate) values: String,
    pub(crate) shown: Value,
}

impl Call {
    /// Each note's kind and then its other fields, by name, as words.
    pub(crate) fn notes(&self) -> Vec<String> {
        let words = |note: &Value| {
            let mut fields = Vec::from_iter(note.as_object().unwrap());
            fields.sort_by_key(|(name, _)| (*name != "note", *name));
            Vec::from_iter(fields.iter().map(|(_, value)| value.to_string().replace('"', "")))
                .join(" ")
        };
        self.story["notes"].as_array().unwrap().iter().map(words).collect()
    }
}

pub(crate) fn part(html: &str, path: &str) -> Value {
    let (_, rest) = html.split_once(&format!("id=\"data:{path}\">")).unwrap();
    from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

pub(crate) fn calls(inspector: &Inspector, id: u64) -> Vec<Call> {
    let answer = part(&inspector.html(), &format!("characters/{id}/calls"));
    let mut texts = [const { String::new() }; 5];
    let read = |line: &Value| {
        for (text, patch) in texts.iter_mut().zip(&line.as_array().unwrap()[1..]) {
            if let Some(whole) = patch.as_str() {
                *text = whole.to_owned();
            } else if let Some(changes) = patch.as_array() {
                let mut pieces = Vec::from_iter(text.split(','));
                for change in changes {
                    pieces[change[0].as_u64().unwrap() as usize] = change[1].as_str().unwrap();
                }
                *text = pieces.join(",");
            }
        }
        let [story, places, timers, shown] = [0, 1, 2, 4].map(|at| from_str(&texts[at]).unwrap());
        Call {
            frame: line[0].as_u64().unwrap(),
            story,
            places,
            timers,
            values: texts[3].clone(),
            shown,
        }
    };
    answer["lines"].as_array().unwrap().iter().map(read).collect()
}
