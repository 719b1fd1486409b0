//! A machine's settings at one moment, as a list and as files.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Display;
use std::sync::Arc;

use multistate::{SettingInfo, Tunable};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::Path;
use super::shape::Shape;

#[derive(Serialize)]
pub(crate) struct Sheet {
    frame: u64,
    pub(crate) settings: Vec<Setting>,
    /// Why the settings cannot be listed.
    problem: Option<String>,
    /// Each format's text, or why it cannot hold the settings.
    pub(crate) files: BTreeMap<&'static str, Result<String, String>>,
}

#[derive(Serialize)]
pub(crate) struct Setting {
    pub(crate) path: Path,
    doc: &'static str,
    min: Option<f64>,
    max: Option<f64>,
    shape: Arc<Shape>,
    value: String,
    original: Option<String>,
}

impl Sheet {
    pub(super) fn of(
        machine: &impl Tunable,
        frame: u64,
        shapes: &[Arc<Shape>],
        originals: &BTreeMap<Path, String>,
    ) -> Self {
        let (json, mut settings) = (as_json(machine), Vec::new());
        let mut shapes = shapes.iter().cloned();
        machine.describe_settings(|info| {
            let path = path_of(info);
            let value = json.as_ref().ok().and_then(|json| find(json, &path));
            let (Some(shape), Some(value)) = (shapes.next(), value) else { return };
            let finite = |end: Option<f64>| end.filter(|end| end.is_finite());
            let (doc, min, max) = (info.docs(), finite(info.min()), finite(info.max()));
            let original = originals.get(&path).cloned();
            settings.push(Setting { path, doc, min, max, shape, value, original });
        });

        let all = machine.settings();
        let ron = ron::ser::to_string_pretty(&all, ron::ser::PrettyConfig::default());
        let pretty = serde_json::to_string_pretty(&all).map_err(cannot_hold("JSON"));
        let toml = match settings.iter().find(|setting| has_none_inside(&setting.value)) {
            Some(Setting { path, .. }) => {
                Err(cannot_hold("TOML")(format!("`{}` has a `None` inside it", path.join("."))))
            }
            None => toml::to_string(&all).map_err(cannot_hold("TOML")),
        };
        let files = [
            ("ron", ron.map(|text| text + "\n").map_err(cannot_hold("RON"))),
            ("toml", toml),
            ("json", pretty.map(|text| text + "\n")),
        ];
        Self { frame, settings, problem: json.err(), files: files.into() }
    }
}

fn cannot_hold<E: Display>(format: &str) -> impl Fn(E) -> String {
    move |error| format!("{format} cannot hold these settings: {error}")
}

/// TOML has `unset` for a whole setting. Inside one it would drop a `None` without a word.
fn has_none_inside(json: &str) -> bool {
    fn has_null(value: &Value) -> bool {
        match value {
            Value::Array(items) => items.iter().any(has_null),
            Value::Object(fields) => fields.values().any(has_null),
            other => other.is_null(),
        }
    }
    json != "null" && serde_json::from_str(json).is_ok_and(|value| has_null(&value))
}

fn path_of(info: SettingInfo<'_>) -> Path {
    info.path().to_string().split('.').map(str::to_owned).collect()
}

pub(super) fn paths(machine: &impl Tunable) -> Vec<Path> {
    let mut paths = Vec::new();
    machine.describe_settings(|info| paths.push(path_of(info)));
    paths
}

/// The error names the setting.
fn as_json(machine: &impl Tunable) -> Result<String, String> {
    let mut json = Vec::new();
    serde_path_to_error::serialize(
        &machine.settings(),
        &mut serde_json::Serializer::new(&mut json),
    )
    .map_err(|error| error.to_string())?;
    Ok(String::from_utf8(json).expect("JSON is UTF-8"))
}

pub(super) fn value_of(machine: &impl Tunable, path: &[String]) -> Result<String, String> {
    find(&as_json(machine)?, path)
        .ok_or_else(|| format!("there is no setting `{}`", path.join(".")))
}

/// The setting's own text, in which a number has every digit.
fn find(json: &str, path: &[String]) -> Option<String> {
    let found = path.iter().try_fold(json, |object, name| {
        let fields: HashMap<String, &RawValue> = serde_json::from_str(object).ok()?;
        Some(fields.get(name)?.get())
    });
    found.map(str::to_owned)
}

/// A line and column would be those of a text that the user never saw.
pub(crate) fn without_place(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}
