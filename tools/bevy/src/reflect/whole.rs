//! Copying, comparing, saving and loading a hidden field, all of it at once.

use std::any::Any;

use bevy_reflect::serde::{
    DeserializeWithRegistry, SerializeWithRegistry, TypedReflectDeserializer,
    TypedReflectSerializer,
};
use bevy_reflect::{
    ApplyError, FromReflect, PartialReflect, Reflect, ReflectCloneError, ReflectMut, ReflectOwned,
    ReflectRef, TypeInfo, TypePath, TypeRegistry, Typed,
};
use serde::de::{self, DeserializeSeed, Error};
use serde::{Deserializer, Serialize, Serializer};

use super::Reflected;
use super::saved::Savable;

impl<T: Savable> Reflected<T> {
    fn copy(&self) -> Self {
        let copy = T::load::<de::value::Error>(self.inner.save());
        Self::new(copy.expect("a machine's own position and kept events are valid"))
    }
}

impl<T: Savable> FromReflect for Reflected<T> {
    fn from_reflect(value: &dyn PartialReflect) -> Option<Self> {
        value.try_downcast_ref().map(Self::copy)
    }
}

impl<T: Savable> SerializeWithRegistry for Reflected<T> {
    fn serialize<S: Serializer>(&self, to: S, registry: &TypeRegistry) -> Result<S::Ok, S::Error> {
        TypedReflectSerializer::new(&self.inner.save(), registry).serialize(to)
    }
}

impl<'de, T: Savable> DeserializeWithRegistry<'de> for Reflected<T> {
    fn deserialize<D: Deserializer<'de>>(
        from: D,
        registry: &TypeRegistry,
    ) -> Result<Self, D::Error> {
        let read = TypedReflectDeserializer::of::<T::Saved>(registry).deserialize(from)?;
        let saved = T::Saved::from_reflect(&*read).ok_or_else(|| {
            Error::custom(format_args!("a field of `{}` is missing", T::Saved::short_type_path()))
        })?;
        T::load(saved).map(Self::new)
    }
}

impl<T: Savable> PartialReflect for Reflected<T> {
    fn try_apply(&mut self, value: &dyn PartialReflect) -> Result<(), ApplyError> {
        *self = Self::from_reflect(value).ok_or_else(|| ApplyError::MismatchedTypes {
            from_type: value.reflect_type_path().into(),
            to_type: Self::type_path().into(),
        })?;
        Ok(())
    }

    fn to_dynamic(&self) -> Box<dyn PartialReflect> {
        Box::new(self.copy())
    }

    fn reflect_clone(&self) -> Result<Box<dyn Reflect>, ReflectCloneError> {
        Ok(Box::new(self.copy()))
    }

    fn reflect_partial_eq(&self, value: &dyn PartialReflect) -> Option<bool> {
        let Some(other) = value.try_downcast_ref::<Self>() else { return Some(false) };
        self.inner.save().reflect_partial_eq(&other.inner.save())
    }

    fn get_represented_type_info(&self) -> Option<&'static TypeInfo> {
        Some(Self::type_info())
    }

    fn reflect_ref(&self) -> ReflectRef<'_> {
        ReflectRef::Struct(self)
    }

    fn reflect_mut(&mut self) -> ReflectMut<'_> {
        ReflectMut::Struct(self)
    }

    fn reflect_owned(self: Box<Self>) -> ReflectOwned {
        ReflectOwned::Struct(self)
    }

    fn into_partial_reflect(self: Box<Self>) -> Box<dyn PartialReflect> {
        self
    }

    fn as_partial_reflect(&self) -> &dyn PartialReflect {
        self
    }

    fn as_partial_reflect_mut(&mut self) -> &mut dyn PartialReflect {
        self
    }

    fn try_into_reflect(self: Box<Self>) -> Result<Box<dyn Reflect>, Box<dyn PartialReflect>> {
        Ok(self)
    }

    fn try_as_reflect(&self) -> Option<&dyn Reflect> {
        Some(self)
    }

    fn try_as_reflect_mut(&mut self) -> Option<&mut dyn Reflect> {
        Some(self)
    }
}

impl<T: Savable> Reflect for Reflected<T> {
    fn set(&mut self, value: Box<dyn Reflect>) -> Result<(), Box<dyn Reflect>> {
        *self = value.take()?;
        Ok(())
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn into_reflect(self: Box<Self>) -> Box<dyn Reflect> {
        self
    }

    fn as_reflect(&self) -> &dyn Reflect {
        self
    }

    fn as_reflect_mut(&mut self) -> &mut dyn Reflect {
        self
    }
}
