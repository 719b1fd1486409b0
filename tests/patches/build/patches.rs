//! The ways to patch a declaration, each with what the manual tells its author to write.

use fastrand::Rng;

use crate::declaration::{Declaration, Event, HOME, Id, Inner, Multi, Names, State};

/// It gives `None` if the declaration has nothing for it to work on.
type Patch = fn(&mut Declaration, &mut Rng) -> Option<()>;

const RESTARTS: [&str; 3] = ["", "resume", "pause"];

const GROWING: &[(&str, Patch)] = &[
    ("add a leaf", add_leaf),
    ("add a leaf", add_leaf),
    ("put a state in a new parent", |declaration, dice| {
        let (id, names) = (any_state(declaration, dice, |_, _| true)?, declaration.new_names());
        let parent = declaration.state(id).parent.replace(names.id);
        declaration.states.push(State { names, parent, ..State::default() });
        Some(())
    }),
    ("add an inner machine", |declaration, dice| {
        let (host, names) = (any_state(declaration, dice, |_, _| true)?, declaration.new_names());
        declaration.machines.push(Inner { names, host, restart: dice.choice(RESTARTS)? });
        Some(())
    }),
    ("add a multi", |declaration, dice| {
        let members =
            (0..3).filter_map(|_| any_state(declaration, dice, Declaration::is_leaf)).collect();
        let (id, kind) =
            (declaration.new_names().id, dice.choice(["auto multi", "sequence", "random multi"])?);
        declaration.multis.push(Multi { id, kind, members });
        Some(())
    }),
    ("add a buffer", |declaration, dice| {
        let id = declaration.new_names().id;
        declaration.events.push(Event { id, parts: dice.usize(..3), is_apart: dice.bool() });
        Some(())
    }),
    ("toggle a cooldown", |declaration, dice| {
        toggle(declaration, dice, |state| &mut state.has_cooldown)
    }),
    ("toggle a clock", |declaration, dice| toggle(declaration, dice, |state| &mut state.lasts)),
    ("toggle a history", |declaration, dice| {
        let parent = any_state(declaration, dice, |all, state| !all.is_leaf(state))?;
        declaration.state(parent).is_resumed ^= true;
        Some(())
    }),
    ("toggle the default's watch, `done` or the time scale", |declaration, dice| {
        let Declaration { default_watches, can_be_done, is_scaled, .. } = declaration;
        dice.choice([default_watches, can_be_done, is_scaled]).map(|flag| *flag ^= true)
    }),
    ("toggle a leaf's data", |declaration, dice| {
        let leaf = any_state(declaration, dice, Declaration::is_leaf).filter(|_| dice.bool())?;
        declaration.state(leaf).has_data ^= true;
        Some(())
    }),
];

const OTHERS: &[(&str, Patch)] = &[
    ("reorder everything", |declaration, dice| {
        dice.shuffle(&mut declaration.states);
        dice.shuffle(&mut declaration.machines);
        dice.shuffle(&mut declaration.multis);
        dice.shuffle(&mut declaration.events);
        Some(())
    }),
    ("move a state", |declaration, dice| {
        let id = any_state(declaration, dice, has_sibling)?;
        let parent = any_state(declaration, dice, |all, state| {
            !all.is_leaf(state) && !all.is_within(state, id)
        });
        declaration.state(id).parent = parent.filter(|_| dice.u8(..4) > 0);
        Some(())
    }),
    ("rename a state", |declaration, dice| {
        let (id, new) = (any_state(declaration, dice, |_, _| true)?, declaration.new_names());
        rename(&mut declaration.state(id).names, &new)
    }),
    ("retire a leaf", |declaration, dice| {
        let id = any_state(declaration, dice, |all, state| {
            all.is_leaf(state) && has_sibling(all, state)
        })?;
        let gone = remove(declaration, id);
        if let Some(heir) =
            any_state(declaration, dice, Declaration::is_leaf).filter(|_| dice.u8(..4) > 0)
        {
            declaration
                .state(heir)
                .stands_in_for
                .extend(gone.stands_in_for.into_iter().chain([gone.names]));
        }
        Some(())
    }),
    ("retire a parent", |declaration, dice| {
        let id = any_state(declaration, dice, |all, state| !all.is_leaf(state))?;
        let outer = remove(declaration, id).parent;
        declaration
            .states
            .iter_mut()
            .filter(|state| state.parent == Some(id))
            .for_each(|state| state.parent = outer);
        Some(())
    }),
    ("make a leaf a parent", |declaration, dice| {
        let (id, names) =
            (any_state(declaration, dice, Declaration::is_leaf)?, declaration.new_names());
        let leaf = declaration.state(id);
        let stands_in_for = leaf.stands_in_for.drain(..).chain([leaf.names.clone()]).collect();
        let has_data = std::mem::take(&mut leaf.has_data);
        declaration.states.push(State {
            names,
            parent: Some(id),
            stands_in_for,
            has_data,
            ..State::default()
        });
        Some(())
    }),
    ("move an inner machine", |declaration, dice| {
        let host = any_state(declaration, dice, |_, _| true)?;
        dice.choice(&mut declaration.machines).map(|inner| inner.host = host)
    }),
    ("change how an inner machine restarts", |declaration, dice| {
        dice.choice(&mut declaration.machines)?.restart = dice.choice(RESTARTS)?;
        Some(())
    }),
    ("rename an inner machine", |declaration, dice| {
        let new = declaration.new_names();
        rename(&mut dice.choice(&mut declaration.machines)?.names, &new)
    }),
    ("retire an inner machine", |declaration, dice| {
        let gone = take_any(&mut declaration.machines, dice)?;
        retire(declaration, 'm', &gone.names);
        Some(())
    }),
    ("remove a multi", |declaration, dice| take_any(&mut declaration.multis, dice).map(drop)),
    ("change a multi's members", |declaration, dice| {
        let new = any_state(declaration, dice, Declaration::is_leaf)?;
        let members = &mut dice.choice(&mut declaration.multis)?.members;
        take_any(members, dice)?;
        members.insert(0, new);
        Some(())
    }),
    ("remove a buffer", |declaration, dice| take_any(&mut declaration.events, dice).map(drop)),
    ("move a buffer", |declaration, dice| {
        dice.choice(&mut declaration.events).map(|event| event.is_apart ^= true)
    }),
];

pub(crate) fn names() -> Vec<&'static str> {
    GROWING.iter().chain(OTHERS).map(|&(name, _)| name).collect()
}

pub(crate) fn grow(declaration: &mut Declaration, dice: &mut Rng) -> Option<()> {
    dice.choice(GROWING)?.1(declaration, dice)
}

/// Makes one patch, and names it.
pub(crate) fn any(declaration: &mut Declaration, dice: &mut Rng) -> &'static str {
    loop {
        if let Some(&(name, patch)) =
            GROWING.iter().chain(OTHERS).nth(dice.usize(1..GROWING.len() + OTHERS.len()))
            && patch(declaration, dice).is_some()
        {
            return name;
        }
    }
}

fn any_state(
    declaration: &Declaration,
    dice: &mut Rng,
    fits: impl Fn(&Declaration, &State) -> bool,
) -> Option<Id> {
    let states = declaration
        .states
        .iter()
        .filter(|state| state.names.id != HOME && fits(declaration, state));
    dice.choice(states.map(|state| state.names.id).collect::<Vec<_>>())
}

/// Without one, its parent would become a leaf.
fn has_sibling(declaration: &Declaration, state: &State) -> bool {
    declaration.children(state.parent).count() > 1
}

fn add_leaf(declaration: &mut Declaration, dice: &mut Rng) -> Option<()> {
    let parent =
        any_state(declaration, dice, |all, state| !all.is_leaf(state)).filter(|_| dice.u8(..4) > 0);
    let leaf = State {
        names: declaration.new_names(),
        parent,
        is_unit: dice.u8(..4) == 0,
        ..State::default()
    };
    declaration.states.insert(dice.usize(..=declaration.states.len()), leaf);
    Some(())
}

fn toggle(
    declaration: &mut Declaration,
    dice: &mut Rng,
    flag: fn(&mut State) -> &mut bool,
) -> Option<()> {
    let id = any_state(declaration, dice, |_, _| true)?;
    *flag(declaration.state(id)) ^= true;
    Some(())
}

fn take_any<T>(list: &mut Vec<T>, dice: &mut Rng) -> Option<T> {
    dice.choice(0..list.len()).map(|index| list.remove(index))
}

fn rename(names: &mut Names, new: &Names) -> Option<()> {
    names.former.push(std::mem::replace(&mut names.present, new.present));
    Some(())
}

fn retire(declaration: &mut Declaration, letter: char, names: &Names) {
    declaration.retired.extend(
        names.former.iter().chain([&names.present]).map(|number| format!("{letter}{number}")),
    );
}

/// Its inner machines go with it.
fn remove(declaration: &mut Declaration, id: Id) -> State {
    let gone = declaration.state(id).clone();
    declaration.states.retain(|state| state.names.id != id);
    retire(declaration, 's', &gone.names);
    for inner in declaration.machines.extract_if(.., |inner| inner.host == id).collect::<Vec<_>>() {
        retire(declaration, 'm', &inner.names);
    }
    gone
}
