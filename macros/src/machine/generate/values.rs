//! The states struct's `Default`, and the functions that fill in what a save lacks.

use proc_macro2::{Ident, TokenStream};

use super::paths::{impl_header, inner_machine};
use crate::emit::{code, code_at, declared};
use crate::machine::lower::Plan;
use crate::syntax::{Expression, Type};

/// One field of the states struct.
struct Field<'a> {
    name: Ident,
    ty: &'a Type,
    value: TokenStream,
    /// What a generic impl needs for that value.
    bound: Option<TokenStream>,
}

fn fields<'a>(plan: &Plan<'a>) -> impl Iterator<Item = Field<'a>> {
    let generics = &plan.machine.header.generics;
    let value = move |written: &Option<Expression>, ty: &Type, of: TokenStream| match written {
        Some(value) => (value.operand(), None),
        None if ty.is_unit => (code!(()), None),
        None => (
            code_at!(ty.end => <#of as __ms::Default>::default()),
            generics.occur_in(ty).then(|| code!(#of: __ms::Default)),
        ),
    };
    let states = plan.machine.states.iter().map(move |state| {
        let ty = &state.ty;
        let (value, bound) = value(&state.value, ty, code!(#ty));
        Field { name: state.field.clone(), ty, value, bound }
    });
    let machines = plan.machine.runs().map(move |(_, run)| {
        let (ty, inner) = (&run.ty, inner_machine(run));
        let (states, has_default) = value(&run.value, ty, code_at!(ty.end => #inner::States));
        let is_machine = generics.stand_for(ty).then(|| code!(#ty: __ms::Machine));
        let bounds: Vec<_> = is_machine.into_iter().chain(has_default).collect();
        let bound = (!bounds.is_empty()).then(|| code!(#(#bounds),*));
        Field {
            name: declared(&run.name),
            ty,
            value: code_at!(ty.end => #inner::unstarted(#states)),
            bound,
        }
    });
    states.chain(machines)
}

pub(super) fn all(plan: &Plan) -> TokenStream {
    let (mut generics, mut values, mut functions) =
        (plan.types.states.generics.clone(), Vec::new(), code!());
    for (Field { name, ty, mut value, bound }, saved) in fields(plan).zip(&plan.saving.fields) {
        if let Some(function) = &saved.value {
            functions.extend(code!(fn #function() -> #ty { #value }));
            value = code!(Self::#function());
        }
        bound.into_iter().for_each(|bound| generics.require(bound));
        values.push(code!(#name: #value));
    }
    let default = plan.machine.states_attributes.derive("Default").map(|_| {
        let header = impl_header(&generics, &code!(__ms::Default for), &plan.types.states.ty);
        code!(#header { fn default() -> Self { Self { #(#values),* } } })
    });
    let functions = plan.states_impl(&functions);
    code!(#default #functions)
}
