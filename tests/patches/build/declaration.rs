//! What a random machine declares. Things go by an id, which a rename does not change.

pub(crate) type Id = u32;

/// The default's last resort. It is never patched.
pub(crate) const HOME: Id = 0;

#[derive(Clone, Default)]
pub(crate) struct Names {
    pub(crate) id: Id,
    /// The number in its name, and those that it had before.
    pub(crate) present: Id,
    pub(crate) former: Vec<Id>,
}

#[derive(Clone, Default)]
pub(crate) struct State {
    pub(crate) names: Names,
    pub(crate) parent: Option<Id>,
    /// Those of the retired leaves that it stands in for.
    pub(crate) stands_in_for: Vec<Names>,
    pub(crate) is_unit: bool,
    pub(crate) has_data: bool,
    pub(crate) has_cooldown: bool,
    pub(crate) lasts: bool,
    pub(crate) is_resumed: bool,
}

pub(crate) struct Inner {
    pub(crate) names: Names,
    pub(crate) host: Id,
    pub(crate) restart: &'static str,
}

pub(crate) struct Multi {
    pub(crate) id: Id,
    pub(crate) kind: &'static str,
    pub(crate) members: Vec<Id>,
}

pub(crate) struct Event {
    pub(crate) id: Id,
    pub(crate) parts: usize,
    pub(crate) is_apart: bool,
}

#[derive(Default)]
pub(crate) struct Declaration {
    pub(crate) states: Vec<State>,
    pub(crate) machines: Vec<Inner>,
    pub(crate) multis: Vec<Multi>,
    pub(crate) events: Vec<Event>,
    /// Fields.
    pub(crate) retired: Vec<String>,
    pub(crate) default_watches: bool,
    pub(crate) can_be_done: bool,
    pub(crate) is_scaled: bool,
    last_id: Id,
}

impl Declaration {
    pub(crate) fn new() -> Self {
        Self { states: vec![State::default()], ..Self::default() }
    }

    pub(crate) fn new_names(&mut self) -> Names {
        self.last_id += 1;
        Names { id: self.last_id, present: self.last_id, former: Vec::new() }
    }

    pub(crate) fn state(&mut self, id: Id) -> &mut State {
        self.states.iter_mut().find(|state| state.names.id == id).expect("a state")
    }

    pub(crate) fn children(&self, parent: Option<Id>) -> impl Iterator<Item = &State> {
        self.states.iter().filter(move |state| state.parent == parent)
    }

    pub(crate) fn is_leaf(&self, state: &State) -> bool {
        self.children(Some(state.names.id)).next().is_none()
    }

    /// Whether the state is this one, or is inside it.
    pub(crate) fn is_within(&self, state: &State, outer: Id) -> bool {
        let parent = self.states.iter().find(|parent| Some(parent.names.id) == state.parent);
        state.names.id == outer || parent.is_some_and(|parent| self.is_within(parent, outer))
    }
}
