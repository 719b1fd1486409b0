//! Looks at any value that serde can write: its hash, and how it begins.

use core::fmt::{self, Display, Error, Write};

use serde::ser::{self, Serialize, Serializer};

/// FNV-1a. Saves hold its results, so it can never change.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Hash(u64);

impl Default for Hash {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hash {
    pub(super) fn feed(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    pub(super) const fn folded(self) -> u32 {
        (self.0 >> 32) as u32 ^ self.0 as u32
    }
}

impl Write for Hash {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.feed(text.as_bytes());
        Ok(())
    }
}

/// A part of a value, in serde's terms.
#[derive(Clone, Copy, Default)]
pub(crate) enum Token {
    None,
    Some,
    Unit,
    Newtype,
    UnitVariant(&'static str),
    NewtypeVariant(&'static str),
    TupleVariant(&'static str),
    NotFinite(f64),
    #[default]
    Other,
}

#[derive(Default)]
pub(crate) struct Digest {
    pub(crate) hash: Hash,
    /// Its first parts, from the outside in.
    pub(crate) lead: [Token; 3],
    pub(crate) has_non_finite: bool,
    parts: usize,
}

impl Digest {
    pub(crate) fn of(value: &(impl Serialize + ?Sized)) -> Self {
        let mut digest = Self::default();
        // A value that cannot be written fails again when it really is.
        _ = value.serialize(&mut digest);
        digest
    }

    pub(crate) const fn is_none(&self) -> bool {
        matches!(self.lead, [Token::None, ..] | [Token::Newtype, Token::None, _])
    }

    fn part(&mut self, token: Token, bytes: &[u8]) -> &mut Self {
        if let Some(free) = self.lead.get_mut(self.parts) {
            *free = token;
        }
        self.parts += 1;
        self.hash.feed(bytes);
        self.hash.feed(&[0xff]);
        self
    }

    fn whole(&mut self, token: Token, bytes: &[u8]) -> Result<(), Error> {
        self.part(token, bytes);
        Ok(())
    }
}

macro_rules! integers {
    ($($method:ident $integer:ty)*) => {$(
        fn $method(self, value: $integer) -> Result<(), Error> {
            self.whole(Token::Other, &value.to_le_bytes())
        }
    )*};
}

type Name = &'static str;

impl<'a> Serializer for &'a mut Digest {
    type Ok = ();
    type Error = Error;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Entries<'a>;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    integers! {
        serialize_i8 i8 serialize_i16 i16 serialize_i32 i32 serialize_i64 i64 serialize_i128 i128
        serialize_u8 u8 serialize_u16 u16 serialize_u32 u32 serialize_u64 u64 serialize_u128 u128
    }

    fn serialize_bool(self, value: bool) -> Result<(), Error> {
        self.serialize_u8(value.into())
    }

    fn serialize_f32(self, value: f32) -> Result<(), Error> {
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Result<(), Error> {
        self.has_non_finite |= !value.is_finite();
        let token = if value.is_finite() { Token::Other } else { Token::NotFinite(value) };
        self.whole(token, &value.to_le_bytes())
    }

    fn serialize_char(self, value: char) -> Result<(), Error> {
        self.serialize_u32(value.into())
    }

    fn serialize_str(self, value: &str) -> Result<(), Error> {
        self.serialize_bytes(value.as_bytes())
    }

    fn collect_str<T: Display + ?Sized>(self, value: &T) -> Result<(), Error> {
        write!(self.hash, "{value}")?;
        self.serialize_bytes(&[])
    }

    fn serialize_bytes(self, value: &[u8]) -> Result<(), Error> {
        self.whole(Token::Other, value)
    }

    fn serialize_none(self) -> Result<(), Error> {
        self.whole(Token::None, b"none")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result<(), Error> {
        value.serialize(self.part(Token::Some, b"some"))
    }

    fn serialize_unit(self) -> Result<(), Error> {
        self.whole(Token::Unit, &[])
    }

    fn serialize_unit_struct(self, _: Name) -> Result<(), Error> {
        self.serialize_unit()
    }

    fn serialize_unit_variant(self, _: Name, _: u32, variant: Name) -> Result<(), Error> {
        self.whole(Token::UnitVariant(variant), variant.as_bytes())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(
        self,
        _: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self.part(Token::Newtype, &[]))
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: Name,
        _: u32,
        variant: Name,
        value: &T,
    ) -> Result<(), Error> {
        value.serialize(self.part(Token::NewtypeVariant(variant), variant.as_bytes()))
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Error> {
        Ok(self.part(Token::Other, b"["))
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Error> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_struct(self, _: Name, _: usize) -> Result<Self, Error> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_variant(
        self,
        _: Name,
        _: u32,
        variant: Name,
        _: usize,
    ) -> Result<Self, Error> {
        Ok(self.part(Token::TupleVariant(variant), variant.as_bytes()))
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Entries<'a>, Error> {
        Ok(Entries { whole: self, entry: Digest::default(), sum: 0 })
    }

    fn serialize_struct(self, _: Name, _: usize) -> Result<Self, Error> {
        self.serialize_seq(None)
    }

    fn serialize_struct_variant(
        self,
        _: Name,
        _: u32,
        variant: Name,
        _: usize,
    ) -> Result<Self, Error> {
        Ok(self.part(Token::Other, variant.as_bytes()))
    }
}

macro_rules! compounds {
    ($($compound:ident $method:ident $(($key:ident))?)*) => {$(
        impl ser::$compound for &mut Digest {
            type Ok = ();
            type Error = Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($key: Name,)? value: &T) -> Result<(), Error> {
                $(self.hash.feed($key.as_bytes());)?
                value.serialize(&mut **self)
            }

            fn end(self) -> Result<(), Error> {
                self.whole(Token::Other, b"]")
            }
        }
    )*};
}

compounds! {
    SerializeSeq serialize_element
    SerializeTuple serialize_element
    SerializeTupleStruct serialize_field
    SerializeTupleVariant serialize_field
    SerializeStruct serialize_field(key)
    SerializeStructVariant serialize_field(key)
}

/// Adds up the entries' hashes, since two equal maps may list them in different orders.
pub(crate) struct Entries<'a> {
    whole: &'a mut Digest,
    entry: Digest,
    sum: u64,
}

impl ser::SerializeMap for Entries<'_> {
    type Ok = ();
    type Error = Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        self.entry = Digest::of(key);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        value.serialize(&mut self.entry)?;
        self.whole.has_non_finite |= self.entry.has_non_finite;
        self.sum = self.sum.wrapping_add(self.entry.hash.0);
        Ok(())
    }

    fn end(self) -> Result<(), Error> {
        self.whole.serialize_u64(self.sum)
    }
}
