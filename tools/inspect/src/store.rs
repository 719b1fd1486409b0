//! The recording, in bounded memory. The game and the server share it behind one lock, under which
//! neither runs user code or waits for anything.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::thread;

use multistate::Graph;
use serde::Serialize;

#[cfg(feature = "server")]
use crate::tuning::{Kind, Tuning};

/// How many characters are kept after their recorders have been dropped.
const MOST_GONE: usize = 100;

pub(crate) type Id = u64;

/// One call, as JSON. A whole line needs no earlier one to be read.
pub(crate) struct Line<'a> {
    pub(crate) json: &'a [u8],
    pub(crate) is_whole: bool,
    pub(crate) frame: u64,
    pub(crate) panic: Option<&'a str>,
}

/// A whole line and the patches after it, each with a line break at its end.
#[derive(Clone)]
struct Chunk {
    first_call: u64,
    last_frame: u64,
    lines: Arc<[u8]>,
}

#[derive(Clone, Serialize)]
pub(crate) struct Summary {
    id: Id,
    pub(crate) name: Arc<str>,
    machine: &'static str,
    /// The machine's type, since two can have one name.
    pub(crate) kind: &'static str,
    leaf: Option<&'static str>,
    pub(crate) gone: bool,
}

/// A recorded call that panicked, for as long as it is that character's last.
#[derive(Clone, Serialize)]
struct Failure {
    id: Id,
    frame: u64,
    message: String,
}

#[derive(Serialize)]
pub(crate) struct Overview<'a> {
    run: &'a str,
    frame: u64,
    characters: Vec<Summary>,
    latest: Option<Id>,
    failure: Option<Failure>,
    panic: Option<String>,
}

pub(crate) struct Character {
    pub(crate) summary: Summary,
    pub(crate) graph: Graph,
    #[cfg(feature = "server")]
    pub(crate) tuning: Option<Tuning>,
    closed: VecDeque<Chunk>,
    open: Vec<u8>,
    first_open_call: u64,
    calls: u64,
    last_frame: u64,
    /// The frame of the newest call that has been forgotten.
    forgotten: Option<u64>,
}

#[derive(Default)]
pub(crate) struct Store {
    pub(crate) characters: BTreeMap<Id, Character>,
    #[cfg(feature = "server")]
    pub(crate) kinds: BTreeMap<&'static str, Kind>,
    #[cfg(feature = "server")]
    pub(crate) edits_taken: u64,
    /// The message of the panic for which the recording is being saved.
    pub(crate) panic: Option<String>,
    failure: Option<Failure>,
    /// Who was called last.
    latest: Option<Id>,
    /// The owner and size of each closed chunk, oldest first.
    closed: VecDeque<(Id, usize)>,
    /// Those whose recorders were dropped by a panic. They are retired once the game goes on.
    unwound: Vec<Id>,
    gone: VecDeque<Id>,
    used: usize,
    budget: usize,
    next_id: Id,
}

impl Store {
    pub(crate) fn new(budget: usize) -> Self {
        Self { budget, ..Self::default() }
    }

    pub(crate) fn add(&mut self, name: &str, kind: &'static str, graph: Graph) -> Id {
        self.bury_unwound();
        let id = self.next_id;
        self.next_id += 1;
        let (name, machine) = (name.into(), graph.name());
        let character = Character {
            summary: Summary { id, name, machine, kind, leaf: None, gone: false },
            graph,
            #[cfg(feature = "server")]
            tuning: None,
            closed: VecDeque::new(),
            open: Vec::new(),
            first_open_call: 0,
            calls: 0,
            last_frame: 0,
            forgotten: None,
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
        (character.summary.leaf, character.last_frame) = (Some(leaf), line.frame);
        self.latest = Some(id);
        match line.panic {
            Some(message) => {
                let failure = Failure { id, frame: line.frame, message: message.to_owned() };
                let earlier = self.failure.replace(failure).map(|earlier| earlier.id);
                let is_gone = |id: &Id| self.characters.get(id).is_some_and(|it| it.summary.gone);
                self.unwound.extend(earlier.filter(is_gone));
            }
            None => _ = self.failure.take_if(|failure| failure.id == id),
        }
    }

    /// Keeps the character's history until it is the oldest, as any other. A panic drops every
    /// recorder before the recording is saved, so nothing is forgotten for that.
    pub(crate) fn retire(&mut self, id: Id) {
        let Some(character) = self.characters.get_mut(&id) else { return };
        character.summary.gone = true;
        #[cfg(feature = "server")]
        drop(character.tuning.take());
        if self.failure.as_ref().is_none_or(|failure| failure.id != id) {
            self.unwound.push(id);
        }
        self.bury_unwound();
    }

    fn bury_unwound(&mut self) {
        while !thread::panicking()
            && let Some(id) = self.unwound.pop()
        {
            self.close_chunk(id);
            let Some(character) = self.characters.get_mut(&id) else { continue };
            character.open = Vec::new();
            self.gone.push_back(id);
            if self.gone.len() > MOST_GONE
                && let Some(oldest) = self.gone.pop_front()
            {
                self.characters.remove(&oldest);
            }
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
                owner.forgotten = owner.closed.pop_front().map(|chunk| chunk.last_frame);
                if owner.summary.gone && owner.closed.is_empty() && owner.open.is_empty() {
                    let id = owner.summary.id;
                    self.characters.remove(&id);
                }
            }
        }
    }

    pub(crate) fn overview<'a>(&self, run: &'a str, frame: u64) -> Overview<'a> {
        let characters = self.characters.values().map(|it| it.summary.clone()).collect();
        let (failure, panic) = (self.failure.clone(), self.panic.clone());
        Overview { run, frame, characters, latest: self.latest, failure, panic }
    }
}

impl Character {
    fn open_chunk(&self) -> Chunk {
        Chunk {
            first_call: self.first_open_call,
            last_frame: self.last_frame,
            lines: self.open.as_slice().into(),
        }
    }

    /// The calls from number `from` on, or from the oldest, up to about `most` bytes.
    pub(crate) fn calls(&self, from: u64, most: usize) -> Calls {
        let oldest = self.closed.front().map_or(self.first_open_call, |chunk| chunk.first_call);
        let from = from.clamp(oldest, self.calls);
        let mut calls =
            Calls { oldest, forgotten: self.forgotten, from, more: false, chunks: Vec::new() };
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
    forgotten: Option<u64>,
    from: u64,
    more: bool,
    chunks: Vec<Chunk>,
}

impl Calls {
    pub(crate) fn json(&self) -> String {
        let Self { oldest, forgotten, from, more, chunks } = self;
        let forgotten = serde_json::json!(forgotten);
        let texts = chunks.iter().map(|chunk| str::from_utf8(&chunk.lines).expect("JSON is UTF-8"));
        let skipped = chunks.first().map_or(0, |chunk| from - chunk.first_call);
        let lines = Vec::from_iter(texts.flat_map(str::lines).skip(skipped as usize)).join(",");
        format!(
            r#"{{"oldest":{oldest},"forgotten":{forgotten},"from":{from},"more":{more},"lines":[{lines}]}}"#
        )
    }
}
