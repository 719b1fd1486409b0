//! A designer's settings: writing them out, reading them back in, and listing them.

#[doc(hidden)]
pub(crate) mod defaults;
#[doc(hidden)]
pub(crate) mod fields;
mod floats;
mod path;
#[doc(hidden)]
pub(crate) mod probing;
#[doc(hidden)]
pub(crate) mod reading;
mod spelling;
pub(crate) mod tunable;
mod writing;
