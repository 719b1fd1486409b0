//! Settings as a struct for serde.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::fields::{Look, Settings, present};

pub(super) struct Group<'a, S>(pub(super) &'a S);

impl<S: Settings> Serialize for Group<'_, S> {
    fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
        let mut fields = serializer.serialize_struct(S::NAME, present(self.0).count())?;
        for (index, name) in present(self.0) {
            S::look(self.0, index, Write { fields: &mut fields, name })?;
        }
        fields.end()
    }
}

struct Write<'a, F> {
    fields: &'a mut F,
    name: &'static str,
}

impl<F: SerializeStruct> Look for Write<'_, F> {
    type Output = Result<(), F::Error>;

    fn value<T: Serialize>(
        self,
        value: &T,
        _: &'static str,
        _: (Option<f64>, Option<f64>),
    ) -> Self::Output {
        self.fields.serialize_field(self.name, value)
    }

    fn group<S: Settings>(self, settings: &S) -> Self::Output {
        self.fields.serialize_field(self.name, &Group(settings))
    }
}
