//! The recording, in bounded memory. The game and the server share it behind one lock, under which
//! neither runs user code or waits for anything.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use multistate::Graph;
use serde::Serialize;

use crate::settings::Tuning;

/// How many characters are kept after their recorders have been dropped.
const MOST_GONE: usize = 100;

pub(crate) type Id = u64;

/// One call, as JSON. A whole line needs no earlier one to be read.
pub(crate) struct Line<'a> {
    pub(crate) json: &'a [u8],
    pub(crate) is_whole: bool,
}

/// A whole line and the patches after it, each with a line break at its end.
#[derive(Clone)]
struct Chunk {
    first_call: u64,
    lines: Arc<[u8]>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Summary {
    pub(crate) id: Id,
    name: Arc<str>,
    machine: &'static str,
    leaf: Option<&'static str>,
    gone: bool,
}

pub(crate) struct Character {
    summary: Summary,
    pub(crate) graph: Graph,
    pub(crate) tuning: Option<Tuning>,
    closed: VecDeque<Chunk>,
    open: Vec<u8>,
    first_open_call: u64,
    calls: u64,
}

pub(crate) struct Store {
    pub(crate) characters: BTreeMap<Id, Character>,
    /// The owner and size of each closed chunk, oldest first.
    closed: VecDeque<(Id, usize)>,
    gone: VecDeque<Id>,
    used: usize,
    budget: usize,
    next_id: Id,
}

impl Store {
    pub(crate) fn new(budget: usize) -> Self {
        let (characters, closed, gone) = Default::default();
        Self { characters, closed, gone, used: 0, budget, next_id: 0 }
    }

    pub(crate) fn add(&mut self, name: &str, graph: Graph) -> Id {
        let id = self.next_id;
        self.next_id += 1;
        let character = Character {
            summary: Summary {
                id,
                name: name.into(),
                machine: graph.name(),
                leaf: None,
                gone: false,
            },
            graph,
            tuning: None,
            closed: VecDeque::new(),
            open: Vec::new(),
            first_open_call: 0,
            calls: 0,
        };
        self.characters.insert(id, character);
        id
    }

    pub(crate) fn append(&mut self, id: Id, line: &Line<'_>, leaf: &'static str) {
        if line.is_whole {
            self.close_chunk(id);
        }
        let Some(character) = self.characters.get_mut(&id) else { return };
        character.open.extend_from_slice(line.json);
        character.open.push(b'\n');
        character.calls += 1;
        character.summary.leaf = Some(leaf);
    }

    /// Keeps the character's history until it is the oldest, as any other.
    pub(crate) fn retire(&mut self, id: Id) {
        self.close_chunk(id);
        let Some(character) = self.characters.get_mut(&id) else { return };
        (character.summary.gone, character.tuning, character.open) = (true, None, Vec::new());
        self.gone.push_back(id);
        if self.gone.len() > MOST_GONE
            && let Some(oldest) = self.gone.pop_front()
        {
            self.characters.remove(&oldest);
        }
    }

    fn close_chunk(&mut self, id: Id) {
        let Some(character) = self.characters.get_mut(&id).filter(|it| !it.open.is_empty()) else {
            return;
        };
        let size = character.open.len();
        character.closed.push_back(character.open_chunk());
        character.open.clear();
        character.first_open_call = character.calls;
        self.closed.push_back((id, size));
        self.used += size;
        while self.used > self.budget
            && let Some((owner, size)) = self.closed.pop_front()
        {
            self.used -= size;
            if let Some(owner) = self.characters.get_mut(&owner) {
                owner.closed.pop_front();
                if owner.summary.gone && owner.closed.is_empty() {
                    let id = owner.summary.id;
                    self.characters.remove(&id);
                }
            }
        }
    }

    pub(crate) fn summaries(&self) -> Vec<Summary> {
        self.characters.values().map(|character| character.summary.clone()).collect()
    }
}

impl Character {
    fn open_chunk(&self) -> Chunk {
        Chunk { first_call: self.first_open_call, lines: self.open.as_slice().into() }
    }

    /// The calls from number `from` on, or from the oldest, up to about `most` bytes.
    pub(crate) fn calls(&self, from: u64, most: usize) -> Calls {
        let oldest = self.closed.front().map_or(self.first_open_call, |chunk| chunk.first_call);
        let from = from.clamp(oldest, self.calls);
        let mut calls = Calls { oldest, from, more: false, chunks: Vec::new() };
        if from < self.first_open_call {
            let start = self.closed.partition_point(|chunk| chunk.first_call <= from) - 1;
            let mut size = 0;
            for chunk in self.closed.range(start..) {
                if size >= most {
                    return Calls { more: true, ..calls };
                }
                size += chunk.lines.len();
                calls.chunks.push(chunk.clone());
            }
        }
        calls.chunks.push(self.open_chunk());
        calls
    }
}

/// Some of a character's calls, to be written out once the lock is free.
pub(crate) struct Calls {
    oldest: u64,
    from: u64,
    more: bool,
    chunks: Vec<Chunk>,
}

impl Calls {
    pub(crate) fn json(&self) -> String {
        let Self { oldest, from, more, chunks } = self;
        let texts = chunks.iter().map(|chunk| str::from_utf8(&chunk.lines).expect("JSON is UTF-8"));
        let skipped = chunks.first().map_or(0, |chunk| from - chunk.first_call);
        let lines = Vec::from_iter(texts.flat_map(str::lines).skip(skipped as usize)).join(",");
        format!(r#"{{"oldest":{oldest},"from":{from},"more":{more},"lines":[{lines}]}}"#)
    }
}
