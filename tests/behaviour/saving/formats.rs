//! The formats that a machine is saved in.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Format {
    Json,
    Ron,
    Toml,
    Yaml,
    NamedMessagePack,
    MessagePack,
    Postcard,
    Bincode,
}

use Format::{Bincode, Json, MessagePack, NamedMessagePack, Postcard, Ron, Toml, Yaml};

fn message(error: impl ToString) -> String {
    error.to_string()
}

impl Format {
    /// One of each kind: two with field names, and a positional one.
    pub(super) const ALL: [Self; 3] = [Json, Ron, Postcard];
    pub(super) const TEXT: [Self; 2] = [Json, Ron];
    pub(super) const NAMED: [Self; 5] = [Json, Ron, Toml, Yaml, NamedMessagePack];
    pub(super) const POSITIONAL: [Self; 3] = [MessagePack, Postcard, Bincode];

    pub(super) fn every() -> impl Iterator<Item = Self> {
        Self::NAMED.into_iter().chain(Self::POSITIONAL)
    }

    pub(super) fn save(self, value: &impl Serialize) -> Vec<u8> {
        match self {
            Json => serde_json::to_vec_pretty(value).unwrap(),
            Ron => {
                let style = ron::ser::PrettyConfig::new().new_line("\n");
                ron::ser::to_string_pretty(value, style).unwrap().into_bytes()
            }
            Toml => toml::to_string(value).unwrap().into_bytes(),
            Yaml => serde_yaml::to_string(value).unwrap().into_bytes(),
            NamedMessagePack => rmp_serde::to_vec_named(value).unwrap(),
            MessagePack => rmp_serde::to_vec(value).unwrap(),
            Postcard => postcard::to_allocvec(value).unwrap(),
            Bincode => bincode::serialize(value).unwrap(),
        }
    }

    pub(super) fn save_text(self, value: &impl Serialize) -> String {
        String::from_utf8(self.save(value)).unwrap()
    }

    /// The value, or the error's message.
    pub(super) fn load<T: DeserializeOwned>(self, save: impl AsRef<[u8]>) -> Result<T, String> {
        let save = save.as_ref();
        match self {
            Json => serde_json::from_slice(save).map_err(message),
            Ron => ron::de::from_bytes(save).map_err(message),
            Toml => toml::from_slice(save).map_err(message),
            Yaml => serde_yaml::from_slice(save).map_err(message),
            NamedMessagePack | MessagePack => rmp_serde::from_slice(save).map_err(message),
            Postcard => postcard::from_bytes(save).map_err(message),
            Bincode => bincode::deserialize(save).map_err(message),
        }
    }
}
