//! The hidden fields as a scene has them. The user's values go by reflection, and the rest in the
//! format of a save, which is checked when it is read.

use std::num::NonZeroU32;

use bevy_reflect::{FromReflect, Reflect, ReflectDeserialize, ReflectSerialize, Reflectable};
use multistate::__tools::parts::{self, Apart, Buffered, Data, Layout, Position, Slot, Slots};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Serialize};

use super::field::Field;

/// What `#[derive(Reflect)]` gives a type.
pub trait Value: Reflectable + FromReflect {}

impl<T: Reflectable + FromReflect> Value for T {}

/// The id enum of a reflected machine.
pub trait Id:
    Layout<Target: Serialize + DeserializeOwned> + Serialize + DeserializeOwned + Value
{
}

impl<I: Layout<Target: Serialize + DeserializeOwned> + Serialize + DeserializeOwned + Value> Id
    for I
{
}

pub trait Savable: Field<Shown: Value> + Sized + Send + Sync + 'static {
    type Saved: Value;

    fn save(&self) -> Self::Saved;
    fn load<E: Error>(saved: Self::Saved) -> Result<Self, E>;
}

/// A reflected type need not be `Clone`, and one with an ignored field has no `reflect_clone`.
fn copy<T: Value>(value: &T) -> T {
    let copy = value.reflect_clone_and_take().ok().or_else(|| T::from_reflect(value));
    copy.unwrap_or_else(|| panic!("`{}` cannot be made from itself by reflection", T::type_path()))
}

#[derive(Reflect, Clone, PartialEq, Serialize, Deserialize)]
#[reflect(opaque, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
struct Place<I: Id>(Position<I>);

/// It has `data` even if the machine has none, so that a scene still opens once a leaf gains some.
#[derive(Reflect)]
pub struct SavedPosition<I: Id, D> {
    place: Place<I>,
    data: Option<D>,
}

impl<I: Id> Savable for Position<I> {
    type Saved = SavedPosition<I, ()>;

    fn save(&self) -> Self::Saved {
        SavedPosition { place: Place(*self), data: None }
    }

    fn load<E: Error>(saved: Self::Saved) -> Result<Self, E> {
        Ok(saved.place.0)
    }
}

impl<I: Id, D: Value> Savable for Position<I, Option<D>>
where
    Option<D>: Data,
{
    type Saved = SavedPosition<I, D>;

    fn save(&self) -> Self::Saved {
        SavedPosition {
            place: Place(parts::without_data(self)),
            data: self.data.as_ref().map(copy),
        }
    }

    fn load<E: Error>(saved: Self::Saved) -> Result<Self, E> {
        parts::with_data(saved.place.0, saved.data)
    }
}

#[derive(Reflect)]
pub struct Kept<E> {
    event: E,
    time_left: NonZeroU32,
}

fn save_slots<S: Slots<Event: Value>>(slots: &S) -> Vec<Kept<S::Event>> {
    parts::kept(slots).map(|(event, time_left)| Kept { event: copy(event), time_left }).collect()
}

fn load_slots<S: Slots, E: Error>(saved: Vec<Kept<S::Event>>) -> Result<S, E> {
    parts::keeping(saved.into_iter().map(|kept| (kept.event, kept.time_left)))
}

impl<Event: Buffered + Value> Savable for Slot<Event> {
    type Saved = Vec<Kept<Event>>;

    fn save(&self) -> Self::Saved {
        save_slots(self)
    }

    fn load<E: Error>(saved: Self::Saved) -> Result<Self, E> {
        load_slots(saved)
    }
}

impl<Event: Buffered + Value, const N: usize> Savable for Apart<Event, N> {
    type Saved = Vec<Kept<Event>>;

    fn save(&self) -> Self::Saved {
        save_slots(self)
    }

    fn load<E: Error>(saved: Self::Saved) -> Result<Self, E> {
        load_slots(saved)
    }
}
