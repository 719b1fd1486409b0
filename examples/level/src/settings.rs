//! One TOML file with the settings of all three machines. All of it is applied, or nothing.

use std::error::Error;
use std::fmt::{self, Display};

use multistate::Tunable;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::Game;

/// The file that comes with the level.
pub const DEFAULT_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/settings.toml");

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsError {
    pub cause: String,
    /// The line and the column, each counted from 1.
    pub place: Option<(usize, usize)>,
}

impl Display for SettingsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl Error for SettingsError {}

impl From<multistate_clips::Error> for SettingsError {
    fn from(error: multistate_clips::Error) -> Self {
        Self { cause: error.to_string().replace('\n', ". "), place: None }
    }
}

/// Retunes every machine from the tables `hero`, `beetle` and `boss`.
///
/// # Errors
///
/// If the file is not TOML, has a wrong name, value or clip, or lacks a setting. Nothing has changed then.
pub fn apply(bytes: &[u8], game: &mut Game) -> Result<(), SettingsError> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let valid = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
        error_at(&valid, valid.len(), "this is not UTF-8; save the file as UTF-8".to_owned())
    })?;
    // An editor counts no column for a byte-order mark.
    let text = text.trim_start_matches('\u{feff}');
    let table = DeTable::parse(text).map_err(|error| located(text, &error))?.into_inner();

    // Copies, since an error in the last table must not leave the first one applied.
    let mut hero = game.hero.player.clone();
    let mut beetle = game.guard.machine.clone();
    let mut boss = game.keeper.machine.clone();
    for (name, value) in &table {
        let settings = ValueDeserializer::from(value.clone());
        let result = match name.get_ref().as_ref() {
            "hero" => hero.retune(settings),
            "beetle" => beetle.retune(settings),
            "boss" => boss.retune(settings),
            other => {
                let cause = format!("`{other}` is not `hero`, `beetle` or `boss`");
                return Err(error_at(text, name.span().start, cause));
            }
        };
        result.map_err(|error| located(text, &error))?;
    }
    require_all(text, &table, "hero", &hero)?;
    require_all(text, &table, "beetle", &beetle)?;
    require_all(text, &table, "boss", &boss)?;
    game.hero.art.check(&hero)?;
    game.keeper.golem.art.check(&boss)?;

    (game.hero.player, game.guard.machine, game.keeper.machine) = (hero, beetle, boss);
    Ok(())
}

/// `retune` takes a part of the settings. But half a file is often good TOML, in which
/// `speed = 18` may have become `speed = 1`, so the level insists on all of them.
fn require_all(
    text: &str,
    table: &DeTable,
    name: &str,
    machine: &impl Tunable,
) -> Result<(), SettingsError> {
    let mut paths = Vec::new();
    machine.describe_settings(|setting| paths.push(format!("{name}.{}", setting.path())));
    for path in paths {
        let (group, setting) = path.rsplit_once('.').expect("it starts with the machine's name");
        let find = |value: Option<_>, key| Spanned::<DeValue>::get_ref(value?).get(key);
        let group = group.split('.').skip(1).fold(table.get(name), find);
        if find(group, setting).is_none() {
            let offset = group.map_or(text.len(), |group| group.span().start);
            let cause = format!("`{path}` is missing; is the file only half saved?");
            return Err(error_at(text, offset, cause));
        }
    }
    Ok(())
}

fn located(text: &str, error: &toml::de::Error) -> SettingsError {
    let mut cause = error.message().to_owned();
    let Some(span) = error.span() else { return SettingsError { cause, place: None } };
    // Pasted from a web page, it looks like any space, so the parser's words alone would mislead.
    if text.get(span.clone()).is_some_and(|word| word.contains('\u{a0}')) {
        cause = "this has a no-break space; type a plain one".to_owned();
    }
    error_at(text, span.start, cause)
}

fn error_at(text: &str, offset: usize, cause: String) -> SettingsError {
    let before = &text[..text.floor_char_boundary(offset)];
    let start_of_line = before.rsplit('\n').next().unwrap_or_default();
    let place = (before.matches('\n').count() + 1, start_of_line.chars().count() + 1);
    SettingsError { cause, place: Some(place) }
}
