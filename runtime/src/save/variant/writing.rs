//! Writes a variant as a name, or as a map of one entry.

use core::fmt::Display;

use serde::ser::{self, Impossible, SerializeTuple, SerializeTupleVariant};
use serde::{Serialize, Serializer};

use crate::save::digest::{Digest, Token};

pub(in crate::save) struct Plain<'a, T>(pub(in crate::save) &'a T);

impl<T: Serialize> Serialize for Plain<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use Token::{Newtype, NewtypeVariant, None, TupleVariant, UnitVariant};
        match Digest::of(self.0).lead {
            [UnitVariant(name), ..]
            | [NewtypeVariant(name), None, _]
            | [NewtypeVariant(name), Newtype, None] => serializer.serialize_str(name),
            [NewtypeVariant(name) | TupleVariant(name), ..] => {
                serializer.collect_map([(name, Untagged(self.0))])
            }
            _ => self.0.serialize(serializer),
        }
    }
}

/// A variant, a serializer or its tuple, less the variant's name.
struct Untagged<T>(T);

impl<T: Serialize> Serialize for Untagged<&T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(Untagged(serializer))
    }
}

macro_rules! not_a_variant {
    ($($method:ident $(<$value:ident: $bound:ident>)? ($($ty:ty),*) -> $result:ident;)*) => {$(
        fn $method $(<$value: $bound + ?Sized>)? (self $(, _: $ty)*) -> Result<Self::$result, S::Error> {
            Err(ser::Error::custom("this value is written in two different ways"))
        }
    )*};
}

type Name = &'static str;

impl<S: Serializer> Serializer for Untagged<S> {
    type Ok = S::Ok;
    type Error = S::Error;
    type SerializeTupleVariant = Untagged<S::SerializeTuple>;
    type SerializeSeq = Impossible<S::Ok, S::Error>;
    type SerializeTuple = Self::SerializeSeq;
    type SerializeTupleStruct = Self::SerializeSeq;
    type SerializeMap = Self::SerializeSeq;
    type SerializeStruct = Self::SerializeSeq;
    type SerializeStructVariant = Self::SerializeSeq;

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        _: Name,
        value: &T,
    ) -> Result<S::Ok, S::Error> {
        value.serialize(self.0)
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        _: u32,
        _: Name,
        length: usize,
    ) -> Result<Self::SerializeTupleVariant, S::Error> {
        self.0.serialize_tuple(length).map(Untagged)
    }

    not_a_variant! {
        serialize_bool(bool) -> Ok; serialize_char(char) -> Ok;
        serialize_i8(i8) -> Ok; serialize_i16(i16) -> Ok; serialize_i32(i32) -> Ok; serialize_i64(i64) -> Ok;
        serialize_u8(u8) -> Ok; serialize_u16(u16) -> Ok; serialize_u32(u32) -> Ok; serialize_u64(u64) -> Ok;
        serialize_f32(f32) -> Ok; serialize_f64(f64) -> Ok;
        serialize_str(&str) -> Ok; collect_str<T: Display>(&T) -> Ok; serialize_bytes(&[u8]) -> Ok;
        serialize_none() -> Ok; serialize_some<T: Serialize>(&T) -> Ok;
        serialize_unit() -> Ok; serialize_unit_struct(Name) -> Ok; serialize_unit_variant(Name, u32, Name) -> Ok;
        serialize_newtype_struct<T: Serialize>(Name, &T) -> Ok;
        serialize_seq(Option<usize>) -> SerializeSeq; serialize_tuple(usize) -> SerializeTuple;
        serialize_tuple_struct(Name, usize) -> SerializeTupleStruct;
        serialize_map(Option<usize>) -> SerializeMap; serialize_struct(Name, usize) -> SerializeStruct;
        serialize_struct_variant(Name, u32, Name, usize) -> SerializeStructVariant;
    }
}

impl<S: SerializeTuple> SerializeTupleVariant for Untagged<S> {
    type Ok = S::Ok;
    type Error = S::Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), S::Error> {
        self.0.serialize_element(value)
    }

    fn end(self) -> Result<S::Ok, S::Error> {
        self.0.end()
    }
}
