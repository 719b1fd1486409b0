//! The hidden trait through which a machine reads and writes the fields marked `setting`.

use proc_macro2::TokenStream;

use super::header;
use crate::derive::model::{Field, Range, State};
use crate::emit::{self, code, number, receiver};
use crate::syntax::{Expression, words};

pub(super) fn settings(state: &State) -> TokenStream {
    let (mut generics, this) = (state.generics.clone(), receiver());
    let (mut rows, mut pairs) = (Vec::new(), Vec::new());
    for field @ Field { member, ty, docs, .. } in &state.fields {
        let Some(setting) = &field.setting else { continue };
        let (index, both) = (number(rows.len()), code!(&mut #this.#member, &mut __default.#member));
        let (bound, look, read, pair) = if setting.is_nested {
            (
                code!(__ms::Settings),
                code!(<#ty as __ms::Nested>::look_at_all(__look, &#this.#member)),
                code!(<#ty as __ms::Nested>::read_all),
                code!(<#ty as __ms::Nested>::pair_all::<Self>(__pair, #index, #both);),
            )
        } else {
            let range = ends(field);
            let look = code!(__ms::Look::value::<#ty>(__look, &#this.#member, #docs, #range));
            (
                code!(__ms::Serialize + __ms::DeserializeOwned),
                look,
                code!(__ms::read_value::<#ty, _>),
                code!(if __ms::Pair::resets(__pair, #index, #this, __default) { __ms::swap(#both) }),
            )
        };
        if state.generics.occur_in(ty) {
            generics.require(code!(#ty: #bound));
        }
        let edit = code!(#read(&mut #this.#member, __value));
        pairs.push(pair);
        rows.push((&field.names, look, edit));
    }
    let header = header(state, &generics, &code!(__ms::Settings));
    let items = emit::settings_items(&words::text(&state.name), &rows);
    let beside = (!pairs.is_empty()).then(|| {
        code!(fn beside(&mut #this, __default: &mut Self, __pair: &mut __ms::Pair<'_>) { #(#pairs)* })
    });
    code!(#header { #items #beside })
}

/// The ends of the field's range, as numbers.
fn ends(Field { member, range, .. }: &Field) -> TokenStream {
    let range = match range {
        None => return code!((__ms::None, __ms::None)),
        Some(Range::Value(range)) => range.operand(),
        Some(Range::Written { lower, upper }) => {
            let (lower, upper) =
                (lower.as_ref().map(Expression::operand), upper.as_ref().map(Expression::operand));
            if upper.is_some() { code!(#lower..=#upper) } else { code!(#lower..) }
        }
    };
    let this = receiver();
    code!({ use __ms::NotNumbers as _; __ms::ends(&#this.#member, #range).numbers() })
}
