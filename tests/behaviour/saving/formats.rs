//! Two formats with field names, and a positional one.

use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Copy, Debug)]
pub(super) enum Format {
    Json,
    Ron,
    Postcard,
}

impl Format {
    pub(super) const ALL: [Self; 3] = [Self::Json, Self::Ron, Self::Postcard];
    pub(super) const TEXT: [Self; 2] = [Self::Json, Self::Ron];

    pub(super) fn save(self, value: &impl Serialize) -> Vec<u8> {
        match self {
            Self::Json => serde_json::to_vec_pretty(value).unwrap(),
            Self::Ron => {
                let style = ron::ser::PrettyConfig::new().new_line("\n");
                ron::ser::to_string_pretty(value, style).unwrap().into_bytes()
            }
            Self::Postcard => postcard::to_allocvec(value).unwrap(),
        }
    }

    pub(super) fn save_text(self, value: &impl Serialize) -> String {
        String::from_utf8(self.save(value)).unwrap()
    }

    /// The value, or the error's message.
    pub(super) fn load<T: DeserializeOwned>(self, save: impl AsRef<[u8]>) -> Result<T, String> {
        match self {
            Self::Json => serde_json::from_slice(save.as_ref()).map_err(|error| error.to_string()),
            Self::Ron => ron::de::from_bytes(save.as_ref()).map_err(|error| error.to_string()),
            Self::Postcard => {
                postcard::from_bytes(save.as_ref()).map_err(|error| error.to_string())
            }
        }
    }
}
