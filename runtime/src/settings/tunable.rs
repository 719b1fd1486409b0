use core::fmt::Display;

use serde::de::DeserializeSeed;
use serde::{Deserializer, Serialize};

use super::fields::{Look, Settings};
use super::path::Path;
use super::{reading, writing};
use crate::Machine;

/// A machine that says `settings;`, so that a file or a tool can change its states' settings while
/// it runs.
///
/// The machine has these as inherent methods too; the trait is for generic code.
///
/// ```
#[doc = include_str!("../doc/dasher.md")]
/// use serde::de::value::{Error, MapDeserializer};
///
/// let dash = MapDeserializer::<_, Error>::new([("speed", 99)].into_iter());
/// hero.retune(MapDeserializer::<_, Error>::new([("dash", dash)].into_iter())).unwrap();
/// assert_eq!(hero.states().dash.speed, 50);
///
/// hero.describe_settings(|setting| {
///     assert_eq!(setting.path().to_string(), "dash.speed");
///     assert_eq!((setting.docs(), setting.max()), ("Metres a second.", Some(50.0)));
/// });
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no settings to tune",
    note = "add the item `settings;` to the machine"
)]
pub trait Tunable: Machine<States: Clone> {
    /// A struct with each state's settings under its field's name, and likewise for each inner
    /// machine that says `settings;`. Those with none are left out.
    fn settings(&self) -> impl Serialize {
        writing::Group::for_a_file(Self::__settings(self.states()))
    }

    /// Reads such a struct, whole or in part, sets just those fields, and validates the states.
    ///
    /// It reads no further than the struct. For a whole file, use the method for its format.
    ///
    /// # Errors
    ///
    /// The format's own, or one for an unknown name, which suggests any that is near. Nothing has
    /// changed then.
    fn retune<'de, D: Deserializer<'de>>(&mut self, deserializer: D) -> Result<(), D::Error> {
        Retuned(&*self).deserialize(deserializer).map(|states| *self.states_mut() = states)
    }

    /// Does the same with the whole text of a TOML file. It needs the feature `toml`.
    ///
    /// ```
    #[doc = include_str!("../doc/dasher.md")]
    /// hero.retune_toml("dash.speed = 30").unwrap();
    /// assert_eq!(hero.states().dash.speed, 30);
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`retune`](Self::retune), or any other mistake in the file, with its line and column.
    #[cfg(feature = "toml")]
    fn retune_toml(&mut self, text: &str) -> Result<(), toml::de::Error> {
        *self.states_mut() = Retuned(&*self).deserialize(toml::Deserializer::parse(text)?)?;
        Ok(())
    }

    /// Does the same with the whole text of a JSON file. It needs the feature `json`.
    ///
    /// ```
    #[doc = include_str!("../doc/dasher.md")]
    /// hero.retune_json(r#"{ "dash": { "speed": 30 } }"#).unwrap();
    /// assert_eq!(hero.states().dash.speed, 30);
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`retune`](Self::retune), or any other mistake in the file, with its line and column.
    #[cfg(feature = "json")]
    fn retune_json(&mut self, text: &str) -> Result<(), serde_json::Error> {
        let mut file = serde_json::Deserializer::from_str(without_mark(text));
        let states = Retuned(&*self).deserialize(&mut file)?;
        file.end()?;
        *self.states_mut() = states;
        Ok(())
    }

    /// Does the same with the whole text of a RON file. It needs the feature `ron`.
    ///
    /// ```
    #[doc = include_str!("../doc/dasher.md")]
    /// hero.retune_ron("(dash: (speed: 30))").unwrap();
    /// assert_eq!(hero.states().dash.speed, 30);
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`retune`](Self::retune), or any other mistake in the file, with its line and column.
    #[cfg(feature = "ron")]
    fn retune_ron(&mut self, text: &str) -> Result<(), ron::error::SpannedError> {
        *self.states_mut() =
            ron::Options::default().from_str_seed(without_mark(text), Retuned(&*self))?;
        Ok(())
    }

    /// Visits each setting, in the order of [`settings`](Self::settings).
    fn describe_settings(&self, mut visit: impl FnMut(SettingInfo<'_>)) {
        describe(Self::__settings(self.states()), None, &mut visit);
    }

    #[doc(hidden)]
    fn __settings(states: &Self::States) -> &impl Settings;

    #[doc(hidden)]
    fn __settings_mut(states: &mut Self::States) -> &mut impl Settings;
}

/// Windows editors may begin a file with a byte-order mark. TOML's parser allows for that itself.
#[cfg(any(feature = "json", feature = "ron"))]
fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// Reads settings into a copy of the machine's states, so that an error changes nothing.
struct Retuned<'a, M>(&'a M);

impl<'de, M: Tunable> DeserializeSeed<'de> for Retuned<'_, M> {
    type Value = M::States;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<M::States, D::Error> {
        let mut states = self.0.states().clone();
        reading::read_group(M::__settings_mut(&mut states), deserializer)?;
        M::__validate(&mut states);
        Ok(states)
    }
}

// Only the item `settings;` gives a states struct `Settings`.
#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<M: Machine<States: Clone + Settings>> Tunable for M {
    fn __settings(states: &Self::States) -> &impl Settings {
        states
    }

    fn __settings_mut(states: &mut Self::States) -> &mut impl Settings {
        states
    }
}

/// One setting, as an editor would show it, from [`Tunable::describe_settings`].
#[derive(Clone, Copy, Debug)]
pub struct SettingInfo<'a> {
    path: Path<'a>,
    docs: &'static str,
    range: (Option<f64>, Option<f64>),
}

impl SettingInfo<'_> {
    /// Its name in a file: that of its field, unless serde renames it.
    pub const fn name(&self) -> &'static str {
        self.path.name
    }

    /// The names that lead to it in [`Tunable::settings`], joined by dots.
    pub fn path(&self) -> impl Display {
        self.path
    }

    /// Its doc comment, or an empty string.
    pub const fn docs(&self) -> &'static str {
        self.docs
    }

    /// The lower end of its `range`, if it has one and is a number.
    pub const fn min(&self) -> Option<f64> {
        self.range.0
    }

    /// The upper end of its `range`, if it has one and is a number.
    pub const fn max(&self) -> Option<f64> {
        self.range.1
    }
}

fn describe<S: Settings>(
    settings: &S,
    group: Option<&Path<'_>>,
    visit: &mut dyn FnMut(SettingInfo<'_>),
) {
    for index in 0..S::NAMES.len() {
        S::look(
            settings,
            index,
            Describe { path: Path::new(group, (S::NAMES, S::ALIASES), index), visit },
        );
    }
}

struct Describe<'a, 'v> {
    path: Path<'a>,
    visit: &'v mut dyn FnMut(SettingInfo<'_>),
}

impl Look for Describe<'_, '_> {
    type Output = ();

    fn value<T: Serialize>(self, _: &T, docs: &'static str, range: (Option<f64>, Option<f64>)) {
        (self.visit)(SettingInfo { path: self.path, docs, range });
    }

    fn group<S: Settings>(self, settings: &S) {
        describe(settings, Some(&self.path), self.visit);
    }
}
