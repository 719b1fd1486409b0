//! A deserializer with no data. It leads a type along a route, notes what the type asks for at the
//! end, and fails.

use std::cell::Cell;

use serde::de::value::StrDeserializer;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error as _, Expected, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};
use serde_json::{Error, Value};

type Names = &'static [&'static str];

pub(super) enum Turn {
    Field(String),
    Variant(&'static str),
    Some,
    /// The item that follows these.
    Item(Vec<Value>),
}

#[derive(Clone, Copy)]
pub(super) enum Asked {
    Switch,
    Whole(&'static str),
    Real(&'static str),
    Text,
    Letter,
    Unit,
    Option,
    List,
    Tuple(usize),
    Struct(Names),
    Enum(Names),
    /// Of a variant.
    NoData,
}

#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub(super) route: &'a [Turn],
    pub(super) asked: &'a Cell<Option<Asked>>,
}

impl Probe<'_> {
    fn end<T>(self, asked: Option<Asked>) -> Result<T, Error> {
        self.asked.set(asked.filter(|_| self.route.is_empty()));
        Err(Error::custom("only a probe"))
    }

    fn go_on<'de, V: Visitor<'de>>(self, asked: Asked, visitor: V) -> Result<V::Value, Error> {
        let Some((turn, route)) = self.route.split_first() else { return self.end(Some(asked)) };
        let rest = Self { route, ..self };
        match turn {
            Turn::Field(name) => visitor.visit_map(Named(name, rest)),
            Turn::Variant(name) => visitor.visit_enum(Named(name, rest)),
            Turn::Some => visitor.visit_some(rest),
            Turn::Item(earlier) => visitor.visit_seq(Items(earlier.iter(), rest)),
        }
    }
}

macro_rules! asks {
    ($($method:ident($($parameter:tt: $ty:ty),*) => $asked:expr;)*) => {$(
        fn $method<V: Visitor<'de>>(self, $($parameter: $ty,)* visitor: V) -> Result<V::Value, Error> {
            self.go_on($asked, visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Error;

    /// A setting that is a float asks for anything, so that it can be given as "inf".
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let expected = (&visitor as &dyn Expected).to_string();
        self.end(["f32", "f64"].into_iter().find(|name| *name == expected).map(Asked::Real))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    asks! {
        deserialize_bool() => Asked::Switch;
        deserialize_u8() => Asked::Whole("u8");
        deserialize_u16() => Asked::Whole("u16");
        deserialize_u32() => Asked::Whole("u32");
        deserialize_u64() => Asked::Whole("u64");
        deserialize_u128() => Asked::Whole("u128");
        deserialize_i8() => Asked::Whole("i8");
        deserialize_i16() => Asked::Whole("i16");
        deserialize_i32() => Asked::Whole("i32");
        deserialize_i64() => Asked::Whole("i64");
        deserialize_i128() => Asked::Whole("i128");
        deserialize_f32() => Asked::Real("f32");
        deserialize_f64() => Asked::Real("f64");
        deserialize_char() => Asked::Letter;
        deserialize_str() => Asked::Text;
        deserialize_string() => Asked::Text;
        deserialize_unit() => Asked::Unit;
        deserialize_unit_struct(_: &str) => Asked::Unit;
        deserialize_option() => Asked::Option;
        deserialize_seq() => Asked::List;
        deserialize_tuple(length: usize) => Asked::Tuple(length);
        deserialize_tuple_struct(_: &str, length: usize) => Asked::Tuple(length);
        deserialize_struct(_: &str, fields: Names) => Asked::Struct(fields);
        deserialize_enum(_: &str, variants: Names) => Asked::Enum(variants);
    }

    serde::forward_to_deserialize_any! { bytes byte_buf map identifier ignored_any }
}

impl<'de> VariantAccess<'de> for Probe<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.end(Some(Asked::NoData))
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, Error> {
        seed.deserialize(self)
    }

    asks! {
        tuple_variant(length: usize) => Asked::Tuple(length);
        struct_variant(fields: Names) => Asked::Struct(fields);
    }
}

/// A field or a variant, and the way on into it.
struct Named<'a>(&'a str, Probe<'a>);

impl<'de> MapAccess<'de> for Named<'_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        key: K,
    ) -> Result<Option<K::Value>, Error> {
        key.deserialize(StrDeserializer::new(self.0)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, value: V) -> Result<V::Value, Error> {
        // A type that swallows the error would be given this field for ever.
        value.deserialize(self.1).and_then(|_| self.1.end(None))
    }
}

impl<'de, 'a> EnumAccess<'de> for Named<'a> {
    type Error = Error;
    type Variant = Probe<'a>;

    fn variant_seed<V: DeserializeSeed<'de>>(
        self,
        name: V,
    ) -> Result<(V::Value, Probe<'a>), Error> {
        Ok((name.deserialize(StrDeserializer::<Error>::new(self.0))?, self.1))
    }
}

struct Items<'a>(std::slice::Iter<'a, Value>, Probe<'a>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        item: T,
    ) -> Result<Option<T::Value>, Error> {
        match self.0.next() {
            Some(earlier) => item.deserialize(earlier.clone()).map(Some),
            None => item.deserialize(self.1).and_then(|_| self.1.end(None)),
        }
    }
}
