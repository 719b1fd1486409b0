//! The shape of what a machine stores, for saves, `at` and the tools.

use std::collections::HashSet;

use proc_macro2::{Literal, TokenStream};

use crate::emit::{code, declared, number, word};
use crate::machine::ast::{MultiKind, Restart};
use crate::machine::lower::Plan;
use crate::machine::lower::saving::SavedField;
use crate::machine::model::{Multi, Named, State, StateIndex};
use crate::syntax::words;

pub(super) fn layout(plan: &Plan) -> TokenStream {
    let Plan { machine, types, storage, .. } = plan;
    let (id, target, name) = (&types.id, &types.target, words::text(&types.machine.name));
    let multis = machine.multis.iter().enumerate().map(|(index, each)| multi(plan, index, each));
    let steps = storage.steps.iter().map(|step| {
        let sequence = plan.multi_target(step.sequence);
        let step = plan.target_of(&machine.multis[step.sequence].entries[step.index].target.word);
        code!([#sequence, #step])
    });
    let parents = |parents: &[StateIndex]| -> Vec<_> {
        parents.iter().map(|&parent| extent(plan, &machine.states[parent])).collect()
    };
    let hosted = machine.runs().map(|(host, run)| {
        let (name, restart, host) =
            (words::text(&run.name), restart(run.restart), extent(plan, host));
        code!(__ms::Hosted { name: #name, restart: #restart, host: #host })
    });
    let with_data = machine.states.iter().filter(|state| state.data.is_some());
    let lists = [
        list("MULTIS", code!(__ms::Multi<Self>), multis),
        list(
            "WATCHERS",
            code!(#target),
            storage.watchers.iter().map(|&multi| plan.multi_target(multi)),
        ),
        list("STEPS", code!([#target; 2]), steps),
        list("RESUMED", code!(__ms::Extent<Self>), parents(&storage.resumed)),
        list("CLOCKED", code!(__ms::Extent<Self>), parents(&storage.clocked)),
        list("MACHINES", code!(__ms::Hosted<Self>), hosted),
        list("WITH_DATA", code!(Self), with_data.map(|leaf| plan.leaf_id(leaf.number))),
    ];
    let masks = [
        ("DONE", storage.status.done),
        ("WATCH", storage.status.watch),
        ("STEP", storage.status.step),
    ];
    let masks = masks.into_iter().filter(|&(_, mask)| mask != 0).map(|(name, mask)| {
        let (name, mask) = (word(name), Literal::u32_unsuffixed(mask));
        code!(const #name: __ms::u32 = #mask;)
    });
    let (initial, default) =
        (plan.target_of(&machine.initial().word), plan.target_of(&machine.default.body.word));
    let keeps_watches = machine.has_parent_defaults().then(|| {
        code!(
            const KEEPS_WATCHES: __ms::bool = true;
        )
    });
    let (sizes, for_saves) = (sizes(plan), for_saves(plan));
    code! {
        impl __ms::Layout for #id {
            type Target = #target;
            #sizes

            const NAME: &'static __ms::str = #name;
            const INITIAL: #target = #initial;
            const DEFAULT: #target = #default;
            #(#masks)*
            #keeps_watches
            #(#lists)*
            #for_saves
        }
    }
}

fn for_saves(plan: &Plan) -> Option<TokenStream> {
    let Plan { machine, saving, .. } = plan;
    let fingerprint = Literal::u32_unsuffixed(saving.fingerprint?);
    let states = machine.states.iter().map(|state| words::text(&state.name));
    let owners: Vec<_> =
        states.chain(machine.runs().map(|(_, run)| words::text(&run.name))).collect();
    let fields = owners.iter().zip(&saving.fields);
    // A leaf may have the name of a parent as its alias, but that name is still the parent's.
    let taken: HashSet<_> = owners.iter().collect();
    let aliases = fields.clone().flat_map(|(owner, SavedField { names, .. })| {
        let renamed = (!names.aliases.is_empty()).then_some(&names.written);
        renamed
            .into_iter()
            .chain(&names.aliases)
            .filter(|alias| !taken.contains(alias))
            .map(move |alias| code!([#alias, #owner]))
    });
    let filled_in = fields.filter(|(_, field)| field.is_filled_in).map(|(owner, _)| owner);
    let lists = [
        list(
            "PARENTS",
            code!(__ms::Extent<Self>),
            machine.parents().map(|(_, parent)| extent(plan, parent)),
        ),
        list("FILLED_IN", code!(&'static __ms::str), filled_in),
        list("ALIASES", code!([&'static __ms::str; 2]), aliases),
        list("RETIRED", code!(&'static __ms::str), &saving.retired),
    ];
    Some(code!(const FINGERPRINT: __ms::u32 = #fingerprint; #(#lists)*))
}

/// A constant that is a list, unless it is empty as by default.
fn list(
    name: &str,
    item: TokenStream,
    items: impl IntoIterator<Item: quote::ToTokens>,
) -> Option<TokenStream> {
    let (name, items) = (word(name), items.into_iter().collect::<Vec<_>>());
    (!items.is_empty()).then(|| code!(const #name: &'static [#item] = &[#(#items),*];))
}

fn multi(plan: &Plan, index: usize, multi: &Multi) -> TokenStream {
    let kind = multi_kind(multi.kind);
    let entries = multi.entries.iter().map(|entry| plan.target_of(&entry.target.word));
    let candidates = multi.candidates.iter().map(|each| &each.word);
    let (leaf, status) = plan.storage.last_place(plan.machine, Named::Multi(index));
    let (leaf, status) = (plan.leaf_id(leaf), Literal::u32_unsuffixed(status));
    code! {
        __ms::Multi {
            kind: #kind,
            entries: &[#(#entries),*],
            candidates: &[#(Self::#candidates),*],
            last: __ms::Place { leaf: #leaf, status: #status },
        }
    }
}

pub(super) fn multi_kind(kind: MultiKind) -> TokenStream {
    match kind {
        MultiKind::Ordered => code!(__ms::MultiKind::Ordered),
        MultiKind::Best => code!(__ms::MultiKind::Best),
        MultiKind::Random => code!(__ms::MultiKind::Random),
        MultiKind::Sequence => code!(__ms::MultiKind::Sequence),
    }
}

pub(super) fn restart(restart: Restart) -> TokenStream {
    match restart {
        Restart::Afresh => code!(__ms::Restart::Afresh),
        Restart::Resume(_) => code!(__ms::Restart::Resume),
        Restart::Pause(_) => code!(__ms::Restart::Pause),
    }
}

fn extent(plan: &Plan, state: &State) -> TokenStream {
    let name = words::text(&state.name);
    let [first, last] = [state.leaves.start, state.leaves.end - 1]
        .map(|leaf| declared(&plan.machine.leaf(leaf).name));
    code!(__ms::Extent(#name, Self::#first, Self::#last))
}

/// A part that the machine has no use for is `()`.
fn sizes(plan: &Plan) -> TokenStream {
    let Plan { storage, types, .. } = plan;
    let array = |item: TokenStream, length| {
        (length > 0).then(|| number(length)).map(|length| code!([#item; #length]))
    };
    let status = plan.status_type();
    let parts = [
        ("Status", Some(code!(__ms::#status))),
        ("Clock", storage.has_clock.then(|| code!(__ms::u32))),
        ("History", array(code!(__ms::Option<__ms::Place<Self>>), storage.resumed.len())),
        ("Clocks", array(code!(__ms::u32), storage.clocked.len())),
        ("Cooldowns", types.cooldowns.as_ref().map(|cooldowns| code!(#cooldowns))),
        ("Dice", storage.has_dice.then(|| code!(__ms::u64))),
        ("Started", array(code!(__ms::bool), storage.memories.iter().flatten().count())),
        ("Marks", (!storage.marks.is_empty()).then(|| code!(__Marks))),
        ("PerHistory", array(code!(__ms::u32), storage.resumed.len())),
        ("Answers", array(code!(__ms::Answer), storage.most_candidates)),
        ("Figures", array(code!(__ms::u32), storage.most_figures)),
    ];
    let part = |(name, ty): (&str, Option<TokenStream>)| {
        let (name, ty) = (word(name), ty.unwrap_or_else(|| code!(())));
        code!(type #name = #ty;)
    };
    parts.into_iter().map(part).collect()
}
