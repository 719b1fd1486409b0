use core::fmt::{self, Display};

use serde::{Deserializer, Serialize};

use super::fields::{Look, Settings};
use super::{reading, writing};
use crate::Machine;

/// A machine that says `settings;`, so that a file or a tool can change its states' settings while
/// it runs.
///
/// The machine has these as inherent methods too; the trait is for generic code.
///
/// ```
/// use multistate::{CharacterState, state_machine};
/// use serde::de::value::{Error, MapDeserializer};
///
/// #[derive(CharacterState, Clone)]
/// struct Dash {
///     /// Metres a second.
///     #[state(setting, default = 20, range = 1..=50)]
///     speed: u32,
/// }
///
/// state_machine! {
///     machine Hero {
///         #[derive(Default)]
///         states { Stand: (), Dash }
///         default Stand;
///         settings;
///     }
/// }
///
/// let mut hero = Hero::new(HeroStates::default());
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
        writing::Group(Self::__settings(self.states()))
    }

    /// Reads such a struct, whole or in part, sets just those fields, and validates the states.
    ///
    /// # Errors
    ///
    /// The format's own, or one for an unknown name, which suggests the nearest. Nothing has
    /// changed then.
    fn retune<'de, D: Deserializer<'de>>(&mut self, deserializer: D) -> Result<(), D::Error> {
        let mut states = self.states().clone();
        reading::read_group(Self::__settings_mut(&mut states), deserializer)?;
        Self::__validate(&mut states);
        *self.states_mut() = states;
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
    /// The name of its field.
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

#[derive(Clone, Copy, Debug)]
struct Path<'a> {
    group: Option<&'a Path<'a>>,
    name: &'static str,
}

impl Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.group.iter().try_for_each(|group| write!(f, "{group}."))?;
        f.write_str(self.name)
    }
}

fn describe<S: Settings>(
    settings: &S,
    group: Option<&Path<'_>>,
    visit: &mut dyn FnMut(SettingInfo<'_>),
) {
    for (index, &name) in S::NAMES.iter().enumerate() {
        S::look(settings, index, Describe { path: Path { group, name }, visit });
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
