//! The tables that the rules read: the multis, the parents, and the sizes of what is stored.

use proc_macro2::TokenStream;

use crate::emit::{code, number, word};
use crate::machine::ast::{MultiKind, Restart};
use crate::machine::lower::Plan;
use crate::machine::lower::tables::MultiTable;
use crate::machine::model::{Multi, State, StateIndex};
use crate::syntax::words;

pub(super) fn layout(plan: &Plan) -> TokenStream {
    let Plan { machine, types, storage, tables, saving, .. } = plan;
    let (id, target) = (&types.id, &types.target);
    let multis =
        machine.multis.iter().zip(&tables.multis).map(|(each, table)| multi(plan, each, table));
    let watchers = (0..machine.multis.len()).filter(|&multi| machine.multis[multi].is_auto);
    let with_data = machine.states.iter().filter(|state| state.data.is_some());
    let aliases = machine.states.iter().zip(&saving.aliases).flat_map(|(state, aliases)| {
        let state = number(state.number);
        aliases.iter().map(move |alias| code!((#alias, #state)))
    });
    let parents = |states: &[StateIndex]| {
        states.iter().map(|&state| parent(plan, &machine.states[state])).collect::<Vec<_>>()
    };
    let around = (0..machine.leaves.len()).filter(|_| tables.depth > 0).map(|leaf| {
        let parents: Vec<_> =
            machine.chain(leaf).skip(1).map(|state| parent(plan, state)).collect();
        let outermost_first = parents.iter().rev();
        code!(&[#(#outermost_first),*])
    });
    let lists = [
        list("MULTIS", code!(__ms::Multi<Self>), multis),
        list("WATCHERS", code!(#target), watchers.map(|multi| plan.multi_target(multi))),
        list("WATCHED", code!(__ms::usize), tables.watched.iter().map(|&state| number(state))),
        list(
            "PARENTS",
            code!(__ms::Parent),
            parents(&machine.parents().map(|(index, _)| index).collect::<Vec<_>>()),
        ),
        list("AROUND", code!(&'static [__ms::Parent]), around),
        list("RESUMED", code!(__ms::Parent), parents(&storage.resumed)),
        list("CLOCKED", code!(__ms::Parent), parents(&storage.clocked)),
        list("MACHINES", code!(__ms::Hosted), hosted(plan)),
        list("WITH_DATA", code!(Self), with_data.map(|leaf| plan.leaf_id(leaf.number))),
        list("ALIASES", code!((&'static __ms::str, __ms::usize)), aliases),
        list("RETIRED", code!(&'static __ms::str), &saving.retired),
    ];
    let flags = [
        ("IS_TIMED_BY_UPDATES", machine.timed.as_ref().is_some_and(|item| item.body.by_updates)),
        ("HAS_DURATIONS", machine.states.iter().any(|state| state.traits.lasts.is_some())),
        ("CAN_BE_DONE", machine.can_be_done()),
    ];
    let flags = flags.into_iter().filter(|&(_, is_set)| is_set).map(|(name, _)| word(name));
    let depth = (tables.depth > 0).then(|| number(tables.depth)).into_iter();
    let (initial, sizes, parents) =
        (plan.target_of(&machine.initial().word), sizes(plan), parent_table(plan));
    let choosing = super::choosing::methods(plan);
    code! {
        impl __ms::Layout for #id {
            #(#lists)*
            const INITIAL: #target = #initial;
            #(const DEPTH: __ms::usize = #depth;)*
            #(const #flags: __ms::bool = true;)*

            type Target = #target;
            #sizes
            #choosing
        }

        #parents
    }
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

fn multi(plan: &Plan, multi: &Multi, table: &MultiTable) -> TokenStream {
    let candidates = multi.candidates.iter().map(|each| &each.word);
    let constructor = if multi.is_auto { code!(auto) } else { code!(of) };
    let mut built = code!(__ms::Multi::#constructor(&[#(Self::#candidates),*]));
    if table.has_entries {
        let (kind, entries) = (
            multi_kind(multi.kind),
            multi.entries.iter().map(|entry| plan.target_of(&entry.target.word)),
        );
        built = code!(__ms::Multi::through(#built, #kind, &[#(#entries),*]));
    }
    if table.has_hidden_watchers {
        let watchers = multi.entries.iter().map(|entry| {
            match entry.watcher.map(|multi| plan.multi_target(multi)) {
                Some(watcher) => code!(__ms::Some(#watcher)),
                None => code!(__ms::None),
            }
        });
        built = code!(__ms::Multi::watched(#built, &[#(#watchers),*]));
    }
    if table.has_later_steps {
        let leaves = multi.leaves.iter().map(|leaf| plan.leaf_id(leaf));
        built = code!(__ms::Multi::spanning(#built, &[#(#leaves),*]));
    }
    if !table.covered_parents.is_empty() {
        let parents = table.covered_parents.iter().map(|&parent| number(parent));
        built = code!(__ms::Multi::covering(#built, &[#(#parents),*]));
    }
    built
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
        Restart::Pause => code!(__ms::Restart::Pause),
    }
}

fn parent(plan: &Plan, parent: &State) -> TokenStream {
    let name = word(&format!("__PARENT_{}", parent.number - plan.machine.leaves.len()));
    code!(#name)
}

fn parent_table(plan: &Plan) -> TokenStream {
    let constant = |(_, state): (_, &State)| {
        let (constant, name) = (parent(plan, state), words::text(&state.name));
        let [state, first, last] =
            [state.number, state.leaves.start, state.leaves.end - 1].map(number);
        code!(const #constant: __ms::Parent = __ms::Parent::new(#state, #name, #first, #last);)
    };
    plan.machine.parents().map(constant).collect()
}

fn hosted(plan: &Plan) -> impl Iterator<Item = TokenStream> {
    let machines = plan.machine.runs().zip(&plan.storage.memories);
    machines.zip((0..).map(number)).map(|(((host, run), memory), index)| {
        let (name, host, restart) =
            (words::text(&run.name), number(host.number), restart(run.restart));
        let memory =
            memory.map(number).map_or_else(|| code!(__ms::None), |place| code!(__ms::Some(#place)));
        code!(__ms::Hosted { name: #name, number: #index, host: #host, restart: #restart, started_index: #memory })
    })
}

fn sizes(Plan { storage, types, .. }: &Plan) -> TokenStream {
    let array = |item: TokenStream, length| {
        (length > 0).then(|| number(length)).map(|length| code!([#item; #length]))
    };
    let or_unit = |ty: Option<TokenStream>| ty.unwrap_or_else(|| code!(()));
    let status = word(&format!("u{}", storage.status_bits));
    let clock = or_unit(storage.has_clock.then(|| code!(__ms::u32)));
    let history = or_unit(array(code!(__ms::Option<__ms::Place<Self>>), storage.resumed.len()));
    let answers = or_unit(array(code!(__ms::Answer), storage.most_candidates));
    let extras = [
        array(code!(__ms::u32), storage.clocked.len()),
        types.cooldowns.as_ref().map(|cooldowns| code!(#cooldowns)),
        storage.has_dice.then(|| code!(__ms::u64)),
        array(code!(__ms::bool), storage.memories.iter().flatten().count()),
        array(code!(__ms::u32), storage.most_figures),
    ];
    let extras =
        if extras.iter().any(Option::is_some) { extras.map(or_unit).to_vec() } else { Vec::new() };
    code! {
        type Status = __ms::#status;
        type Clock = #clock;
        type History = #history;
        type Answers = #answers;
        type Extras = (#(#extras),*);
    }
}
