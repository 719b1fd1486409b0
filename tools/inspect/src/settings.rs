//! Settings on their way between the game and the page. Only the game's thread touches a machine.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;

use multistate::Tunable;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

/// What the two sides leave for each other.
#[derive(Default)]
pub(crate) struct Tuning {
    pub(crate) sheet: Option<Arc<Sheet>>,
    /// Whether the page has read the sheet, and so wants a fresh one.
    pub(crate) is_wanted: bool,
    /// At most one for each setting, so a game that stands still collects no more than that.
    pub(crate) edits: Vec<Edit>,
    /// How many edits the server has taken, and how many of those the game has tried.
    pub(crate) taken: u64,
    pub(crate) tried: u64,
    pub(crate) error: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Edit {
    pub(crate) path: Vec<String>,
    /// As JSON.
    pub(crate) value: String,
}

/// A machine's settings at one moment. A format may be unable to hold some of them.
pub(crate) struct Sheet {
    pub(crate) settings: Result<Vec<Setting>, String>,
    pub(crate) files: [(&'static str, Result<String, String>); 3],
}

#[derive(Serialize)]
pub(crate) struct Setting {
    pub(crate) path: Vec<String>,
    doc: &'static str,
    min: Option<f64>,
    max: Option<f64>,
    kind: &'static str,
    value: String,
}

impl Sheet {
    pub(crate) fn of(machine: &impl Tunable) -> Self {
        let settings = machine.settings();
        let json = serde_json::to_string(&settings).map_err(cannot_hold("JSON"));
        let ron = ron::ser::to_string_pretty(&settings, ron::ser::PrettyConfig::default());
        let pretty = serde_json::to_string_pretty(&settings);
        Self {
            settings: json.map(|json| list(machine, &json)),
            files: [
                ("ron", ron.map(|text| text + "\n").map_err(cannot_hold("RON"))),
                ("toml", toml::to_string(&settings).map_err(cannot_hold("TOML"))),
                ("json", pretty.map(|text| text + "\n").map_err(cannot_hold("JSON"))),
            ],
        }
    }
}

fn cannot_hold<E: Display>(format: &str) -> impl Fn(E) -> String {
    move |error| format!("{format} cannot hold these settings: {error}")
}

fn list(machine: &impl Tunable, json: &str) -> Vec<Setting> {
    let mut settings = Vec::new();
    machine.describe_settings(|info| {
        let path = Vec::from_iter(info.path().to_string().split('.').map(str::to_owned));
        let value = path.iter().try_fold(json, |json, name| field(json, name)).unwrap_or("null");
        let finite = |end: Option<f64>| end.filter(|end| end.is_finite());
        let (doc, min, max) = (info.docs(), finite(info.min()), finite(info.max()));
        settings.push(Setting { path, doc, min, max, kind: kind(value), value: value.to_owned() });
    });
    settings
}

/// The field's own text, in which a number has every digit.
fn field<'a>(object: &'a str, name: &str) -> Option<&'a str> {
    let fields: HashMap<String, &RawValue> = serde_json::from_str(object).ok()?;
    Some(fields.get(name)?.get())
}

fn kind(value: &str) -> &'static str {
    match value.as_bytes() {
        [b't' | b'f', ..] => "switch",
        [b'"', ..] => "text",
        [b'-' | b'0'..=b'9', ..] if value.contains(['.', 'e']) => "real",
        [b'-' | b'0'..=b'9', ..] => "whole",
        _ => "other",
    }
}

impl Edit {
    pub(crate) fn apply(&self, machine: &mut impl Tunable) -> Result<(), String> {
        let wrap = |inner, name: &String| format!("{{{}:{inner}}}", json!(name));
        let file = self.path.iter().rfold(self.value.clone(), wrap);
        let result = machine.retune(&mut serde_json::Deserializer::from_str(&file));
        result.map_err(|error| without_place(&error))
    }
}

/// A line and column would be those of a text that the user never saw.
pub(crate) fn without_place(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}
