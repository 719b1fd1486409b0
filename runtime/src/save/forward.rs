//! The methods that a wrapper around a deserializer only hands on.

/// Each calls the same method of `self.inner`, with the visitor that `self.wrap` makes.
macro_rules! forward {
    ($($method:ident $(($($parameter:ident: $ty:ty),*))?)*) => {$(
        fn $method<V: serde::de::Visitor<'de>>(
            self,
            $($($parameter: $ty,)*)?
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            self.inner.$method($($($parameter,)*)? Self::wrap(visitor))
        }
    )*};
}

/// All but the methods for floats, options, structs and enums, which some wrapper has its own of.
macro_rules! forward_most {
    () => {
        $crate::save::forward::forward! {
            deserialize_any deserialize_bool deserialize_char deserialize_str deserialize_string
            deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
            deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
            deserialize_bytes deserialize_byte_buf deserialize_unit deserialize_seq deserialize_map
            deserialize_identifier deserialize_ignored_any
            deserialize_unit_struct(name: &'static str)
            deserialize_newtype_struct(name: &'static str)
            deserialize_tuple(length: usize)
            deserialize_tuple_struct(name: &'static str, length: usize)
        }

        fn is_human_readable(&self) -> bool {
            self.inner.is_human_readable()
        }
    };
}

/// The same for a wrapper around the visitor `V`.
macro_rules! forward_values {
    ($($method:ident($($value:ident: $ty:ty)?))*) => {$(
        fn $method<E: serde::de::Error>(self $(, $value: $ty)?) -> Result<V::Value, E> {
            self.inner.$method($($value)?)
        }
    )*};
}

pub(crate) use {forward, forward_most, forward_values};

pub(crate) type Names = &'static [&'static str];

/// For a wrapper that leaves the visitor as it is.
pub(crate) trait Shallow {
    fn wrap<V>(visitor: V) -> V {
        visitor
    }
}
