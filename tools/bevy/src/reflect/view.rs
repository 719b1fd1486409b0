//! What an editor and the type registry see of a hidden field: a struct of one field or none.

use bevy_reflect::serde::{ReflectDeserializeWithRegistry, ReflectSerializeWithRegistry};
use bevy_reflect::structs::{FieldIter, Struct, StructInfo};
use bevy_reflect::utility::{GenericTypeInfoCell, GenericTypePathCell};
use bevy_reflect::{
    FromType, GetTypeRegistration, NamedField, PartialReflect, ReflectFromPtr, ReflectFromReflect,
    TypeInfo, TypePath, TypeRegistration, TypeRegistry, Typed,
};

use super::Reflected;
use super::saved::Savable;

impl<T: Savable> Struct for Reflected<T> {
    fn field(&self, name: &str) -> Option<&dyn PartialReflect> {
        self.field_at(self.index_of_name(name)?)
    }

    fn field_mut(&mut self, name: &str) -> Option<&mut dyn PartialReflect> {
        self.field_at_mut(self.index_of_name(name)?)
    }

    fn field_at(&self, index: usize) -> Option<&dyn PartialReflect> {
        (index < self.field_len()).then_some(self.inner.shown())
    }

    fn field_at_mut(&mut self, index: usize) -> Option<&mut dyn PartialReflect> {
        self.scratch = *self.inner.shown();
        (index < self.field_len()).then_some(&mut self.scratch)
    }

    fn name_at(&self, index: usize) -> Option<&str> {
        T::SHOWN.filter(|_| index == 0)
    }

    fn index_of_name(&self, name: &str) -> Option<usize> {
        (T::SHOWN == Some(name)).then_some(0)
    }

    fn field_len(&self) -> usize {
        T::SHOWN.iter().len()
    }

    fn iter_fields(&self) -> FieldIter<'_> {
        FieldIter::new(self)
    }
}

impl<T: Savable> Typed for Reflected<T> {
    fn type_info() -> &'static TypeInfo {
        static CELL: GenericTypeInfoCell = GenericTypeInfoCell::new();
        CELL.get_or_insert::<Self, _>(|| {
            let field = T::SHOWN.map(NamedField::new::<T::Shown>);
            TypeInfo::Struct(StructInfo::new::<Self>(field.as_slice()))
        })
    }
}

impl<T: Savable> TypePath for Reflected<T> {
    fn type_path() -> &'static str {
        static CELL: GenericTypePathCell = GenericTypePathCell::new();
        CELL.get_or_insert::<Self, _>(|| {
            format!("multistate_bevy::Reflected<{}>", T::Saved::type_path())
        })
    }

    fn short_type_path() -> &'static str {
        static CELL: GenericTypePathCell = GenericTypePathCell::new();
        CELL.get_or_insert::<Self, _>(|| format!("Reflected<{}>", T::Saved::short_type_path()))
    }

    fn type_ident() -> Option<&'static str> {
        Some("Reflected")
    }

    fn crate_name() -> Option<&'static str> {
        Some("multistate_bevy")
    }

    fn module_path() -> Option<&'static str> {
        Some("multistate_bevy")
    }
}

impl<T: Savable> GetTypeRegistration for Reflected<T> {
    fn get_type_registration() -> TypeRegistration {
        let mut registration = TypeRegistration::of::<Self>();
        registration.insert::<ReflectFromPtr>(FromType::<Self>::from_type());
        registration.insert::<ReflectFromReflect>(FromType::<Self>::from_type());
        registration.insert::<ReflectSerializeWithRegistry>(FromType::<Self>::from_type());
        registration.insert::<ReflectDeserializeWithRegistry>(FromType::<Self>::from_type());
        registration
    }

    fn register_type_dependencies(registry: &mut TypeRegistry) {
        registry.register::<T::Shown>();
        registry.register::<T::Saved>();
    }
}
