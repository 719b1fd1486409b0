//! The generated types: their names, and which of the machine's parameters and bounds each takes.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use crate::emit::{self, code, declared};
use crate::machine::ast::Restart;
use crate::machine::model::{Event, Machine, State};
use crate::machine::naming;
use crate::syntax::{Generics, Type, event_lifetime, words};

pub(crate) struct Types {
    pub(crate) runtime: TokenStream,
    pub(crate) id: Ident,
    pub(crate) target: Ident,
    pub(crate) machine: Generated,
    pub(crate) states: Generated,
    pub(crate) events: Events,
    /// The buffered events alone, so that the other payloads need not be `Clone`.
    pub(crate) kept: Option<Generated>,
    /// A variant for each leaf with data.
    pub(crate) data: Option<Generated>,
    pub(crate) cooldowns: Option<Ident>,
    /// `()` if the machine has none.
    pub(crate) context: TokenStream,
    /// The bounds that the machine's parameters need in order to be states, inner machines and payloads.
    pub(crate) state_bounds: Generics,
    /// Those of them that the states struct can name.
    pub(crate) validation_bounds: Generics,
    /// What any item that takes the context adds to the machine's generics.
    pub(crate) context_generics: Generics,
    /// What settings add to them.
    pub(crate) settings_bounds: Generics,
}

pub(crate) struct Generated {
    pub(crate) name: Ident,
    /// Those of the machine's parameters that it uses.
    pub(crate) generics: Generics,
    /// The machine's other parameters.
    pub(crate) unused: Generics,
    /// The name with its arguments.
    pub(crate) ty: TokenStream,
}

impl Generated {
    fn new(name: Ident, (generics, unused): (Generics, Generics)) -> Self {
        let arguments = generics.arguments();
        Self { ty: code!(#name #arguments), name, generics, unused }
    }
}

pub(crate) struct Events {
    /// `None` if the enum is the user's own.
    pub(crate) generated: Option<Generated>,
    /// What comes before a variant's name.
    pub(crate) path: TokenStream,
    pub(crate) ty: TokenStream,
    pub(crate) static_ty: TokenStream,
    pub(crate) elided_ty: TokenStream,
    /// The lifetime in `ty`, if a payload borrows.
    pub(crate) borrow: Generics,
}

pub(super) fn types(machine: &Machine) -> Types {
    let header = &machine.header;
    let (name, generics) = (&header.title.name, &header.generics);
    let hidden = |suffix: &str, parts: Vec<&Type>| {
        Generated::new(
            naming::named_after(name, &format!("__{}{suffix}", words::text(name))),
            generics.split(parts),
        )
    };
    let data: Vec<_> =
        machine.states.iter().filter_map(|state| Some(&state.data.as_ref()?.ty)).collect();
    let kept: Vec<_> = machine.buffered_events().map(|(event, _)| event).collect();
    let fields =
        machine.states.iter().map(|state| &state.ty).chain(machine.runs().map(|(_, run)| &run.ty));
    let has_cooldowns = machine.states.iter().any(|state| state.traits.cooldown.is_some());
    let context = header.context.as_ref().map(|context| &context.ty);
    let mut types = Types {
        runtime: emit::runtime(header.runtime.as_ref()),
        id: naming::suffixed(name, naming::ID),
        target: naming::suffixed(name, naming::TARGET),
        machine: Generated::new(declared(name), (generics.clone(), Generics::default())),
        states: Generated::new(naming::suffixed(name, naming::STATES), generics.split(fields)),
        events: events(machine),
        kept: (!kept.is_empty())
            .then(|| hidden("Kept", kept.into_iter().flat_map(payload_types).collect())),
        data: (!data.is_empty()).then(|| hidden("Data", data)),
        cooldowns: has_cooldowns.then(|| naming::suffixed(name, naming::COOLDOWNS)),
        context: context.map_or_else(|| code!(()), |context| context.ty.to_token_stream()),
        state_bounds: Generics::default(),
        validation_bounds: Generics::default(),
        context_generics: context.map(|context| context.generics.clone()).unwrap_or_default(),
        settings_bounds: Generics::default(),
    };
    bound_parameters(machine, &mut types);
    types
}

fn payload_types(event: &Event) -> impl Iterator<Item = &Type> {
    event.payload.parts.iter().map(|part| &part.ty)
}

fn events(machine: &Machine) -> Events {
    let own = machine.own_events.as_ref().map(|item| &item.body);
    let mut parts = machine.events.iter().flat_map(|event| &event.payload.parts);
    let (mut borrow, lifetime) = (Generics::default(), event_lifetime());
    if own.is_some_and(|own| own.borrows) || parts.any(|part| part.borrow.is_some()) {
        borrow.add_lifetime(&lifetime);
    }
    if let Some(own) = own {
        let (ty, static_ty, elided_ty) = (&own.ty, &own.static_ty, &own.elided_ty);
        return Events {
            generated: None,
            path: own.path.clone(),
            ty: code!(#ty),
            static_ty: code!(#static_ty),
            elided_ty: code!(#elided_ty),
            borrow,
        };
    }
    let name = naming::suffixed(&machine.header.title.name, naming::EVENT);
    let (used, unused) =
        machine.header.generics.split(machine.events.iter().flat_map(payload_types));
    let [static_ty, elided_ty] = [code!('static), code!('_)].map(|lifetime| {
        let arguments =
            if borrow.len() == 0 { used.arguments() } else { used.arguments_after(&lifetime) };
        code!(#name #arguments)
    });
    let generated = Generated::new(name.clone(), (borrow.and(&used), unused));
    Events {
        path: code!(#name),
        ty: generated.ty.clone(),
        static_ty,
        elided_ty,
        generated: Some(generated),
        borrow,
    }
}

/// A user cannot name the hidden traits, so where a state or an inner machine is a parameter we add
/// the bounds.
fn bound_parameters(machine: &Machine, types: &mut Types) {
    let (generics, context, own) = (&machine.header.generics, &types.context, &types.machine.ty);
    for State { ty, value, .. } in &machine.states {
        if generics.stand_for(ty) {
            types.state_bounds.require(code!(#ty: __ms::CharacterState));
            types.context_generics.require(code!(#ty: __ms::Hooks<#context, #own>));
        }
        if generics.occur_in(ty) {
            types.settings_bounds.require(code!(#ty: __ms::Settings));
            // A save compares each setting with its default.
            if machine.is_saved()
                && value.is_none()
                && machine.states_attributes.derive("Default").is_some()
            {
                types.settings_bounds.require(code!(#ty: __ms::Default));
            }
        }
    }
    for (_, run) in machine.runs().filter(|(_, run)| generics.stand_for(&run.ty)) {
        let ty = &run.ty;
        types.state_bounds.require(code!(#ty: __ms::Machine));
        if let Restart::Resume(_) = run.restart {
            types.context_generics.require(code!(__ms::DataOf<#ty>: __ms::MayResume<#ty>));
        }
        if run.place.is_none() {
            types.context_generics.require(code!(#ty: __ms::Drive<__ms::GivenTo<#ty, #context>>));
        }
    }
    types.validation_bounds = types.state_bounds.clone();
    // `Machine::Event` is the `'static` form, and `&'static T` needs `T: 'static`.
    let parts = machine.events.iter().flat_map(|event| &event.payload.parts);
    let borrowing = parts.filter(|part| part.borrow.is_some() && machine.own_events.is_none());
    let (borrowed, _) = generics.split(borrowing.map(|part| &part.ty));
    types.state_bounds = types.state_bounds.and(&borrowed.all_static());
}
