//! Files as people save them: each gives the clean file's result, or an error with its cause and place.

use multistate::Tunable;

use super::knight::{Element, Knight, knight};

#[derive(Clone, Copy, Debug)]
pub(super) enum Format {
    Toml,
    Json,
    Ron,
}

use Format::{Json, Ron, Toml};

const TOML: &str = r#"[armed]
frames = 20
[slash]
element = "Fire"
sound = "flambé"
reach.length = 3.0
"#;

const JSON: &str = r#"{
  "armed": { "frames": 20 },
  "slash": {
    "element": "Fire",
    "sound": "flambé",
    "reach": { "length": 3.0 }
  }
}"#;

const RON: &str = r#"(
  armed: (frames: 20),
  slash: (
    element: Fire,
    sound: "flambé",
    reach: (length: 3.0),
  ),
)"#;

impl Format {
    pub(super) const ALL: [Self; 3] = [Toml, Json, Ron];

    fn clean(self) -> &'static str {
        [TOML, JSON, RON][self as usize]
    }

    pub(super) fn retune(self, machine: &mut impl Tunable, text: &str) -> Result<(), String> {
        match self {
            Toml => machine.retune_toml(text).map_err(|error| error.to_string()),
            Json => machine.retune_json(text).map_err(|error| error.to_string()),
            Ron => machine.retune_ron(text).map_err(|error| error.to_string()),
        }
    }

    fn read(self, text: &str) -> Knight {
        let mut knight = knight();
        self.retune(&mut knight, text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
        knight
    }

    /// The clean file with one edit is refused on that line, and changes nothing.
    fn assert_refused(self, (from, to): (&str, &str), cause: &str, line: usize) {
        let mut tuned = knight();
        let text = self.clean().replace(from, to);
        let error = self.retune(&mut tuned, &text).expect_err(&text);
        let has_place = match self {
            Toml | Json => error.contains(&format!("at line {line}")),
            Ron => error.starts_with(&format!("{line}:")),
        };
        assert!(error.contains(cause) && has_place, "{self:?}: {error}");
        assert_eq!(tuned, knight(), "{error}");
    }
}

fn expected() -> Knight {
    let mut knight = knight();
    let states = knight.states_mut();
    (states.armed.frames, states.slash.reach.length) = (20, 3.0);
    (states.slash.element, states.slash.sound) = (Element::Fire, "flambé".into());
    knight
}

#[test]
fn line_endings_blanks_and_the_spelling_of_a_number_make_no_difference() {
    for format in Format::ALL {
        let clean = format.clean();
        for text in [
            clean.to_owned(),
            format!("\u{feff}{clean}"),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', " \t\n\n"),
            format!("\n\n{}", clean.trim_end()),
            clean.replace("3.0", "3"),
            clean.replace("3.0", "0.3e1"),
        ] {
            assert_eq!(format.read(&text), expected(), "{text}");
        }
    }
}

#[test]
fn each_format_keeps_its_own_freedoms() {
    for (format, text) in [
        (Toml, format!("\u{feff}# Tuned for the demo.\n{TOML}")),
        (Toml, TOML.replace("reach.length = 3.0", "[slash.reach]\n'length' = 3.0")),
        (Json, JSON.replace("flambé", r"flamb\u00e9").replace("frames", r"fr\u0061mes")),
        (Ron, format!("// Tuned for the demo.\n{RON}")),
        (Ron, format!("Knight{}", RON.replace("slash: (", "slash: Slash("))),
    ] {
        assert_eq!(format.read(&text), expected(), "{text}");
    }
}

#[test]
fn what_settings_writes_is_read_back() {
    let tuned = expected();
    let named = ron::ser::PrettyConfig::new().struct_names(true);
    for (format, text) in [
        (Toml, toml::to_string(&tuned.settings()).unwrap()),
        (Json, serde_json::to_string_pretty(&tuned.settings()).unwrap()),
        (Ron, ron::to_string(&tuned.settings()).unwrap()),
        (Ron, ron::ser::to_string_pretty(&tuned.settings(), named).unwrap()),
    ] {
        assert_eq!(format.read(&text), tuned, "{text}");
    }
}

#[test]
fn a_file_with_no_settings_changes_nothing() {
    for (format, text) in [(Toml, ""), (Json, "{}"), (Ron, "()")] {
        assert_eq!(format.read(text), knight());
    }
}

#[test]
fn a_wrong_name_or_value_is_an_error_on_its_line() {
    for format in Format::ALL {
        format.assert_refused(("sound", "Sound"), "no setting `Sound`; did you mean `sound`?", 5);
        format.assert_refused(("length", "lenght"), "did you mean `length`?", 6);
        format.assert_refused(("Fire", "FIRE"), "`FIRE`", 4);
    }
    for (number, in_ron) in
        [("\"20\"", "Expected integer"), ("20.5", "Expected comma"), ("-20", "out of bounds")]
    {
        Toml.assert_refused(("20", number), "expected u32", 2);
        Json.assert_refused(("20", number), "expected u32", 2);
        Ron.assert_refused(("20", number), in_ron, 2);
    }
}

#[test]
fn a_setting_that_is_given_twice_is_an_error_on_its_line() {
    Toml.assert_refused(("reach.length", "sound"), "duplicate key", 6);
    Json.assert_refused(("reach", "sound"), "duplicate field `sound`", 6);
    Ron.assert_refused(("reach", "sound"), "duplicate field named `sound`", 6);
}

#[test]
fn a_file_that_is_cut_short_or_has_a_stray_comma_is_an_error_on_its_line() {
    Toml.assert_refused(("3.0\n", "3,5"), "expected newline", 6);
    Json.assert_refused(("3.0 }", "3.0, }"), "trailing comma", 6);
    Json.assert_refused((" }\n  }\n}", ""), "EOF", 6);
    Ron.assert_refused(("),\n  ),\n)", ""), "Expected", 6);
}

#[test]
fn text_after_a_stray_bracket_is_an_error_on_its_line() {
    Toml.assert_refused(("20", "20 }"), "unexpected", 2);
    Json.assert_refused(("20 }", "20 } }"), "trailing characters", 2);
    Ron.assert_refused(("20)", "20))"), "trailing characters", 2);
}

#[test]
fn a_name_is_suggested_only_if_it_is_near() {
    for format in Format::ALL {
        let error =
            format.retune(&mut knight(), &format.clean().replace("sound", "weight")).unwrap_err();
        assert!(
            error.contains("`Slash` has no setting `weight`") && !error.contains("did you mean"),
            "{error}"
        );
    }
}

#[test]
fn a_number_that_is_not_one_is_clamped() {
    for (format, nan) in [(Toml, "nan"), (Ron, "NaN")] {
        let knight = format.read(&format.clean().replace("3.0", nan));
        assert_eq!(knight.states().slash.reach.length, 0.5);
    }
}
