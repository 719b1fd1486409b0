//! Reads `strict`'s errors out of the messages of `cargo check --message-format json`.

use std::collections::BTreeMap;
use std::{env, fs};

use serde_json::Value;

#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(super) enum Mistake {
    Unreachable,
    Closed,
    AlwaysRefused,
    BlockIsSkipped,
    ShutsOut,
    UnreportedValue,
    LeavesTheEnd,
    TimerOutOfReach,
    NeverFinishes,
}

impl Mistake {
    pub(super) const ALL: [Self; 9] = [
        Self::Unreachable,
        Self::Closed,
        Self::AlwaysRefused,
        Self::BlockIsSkipped,
        Self::ShutsOut,
        Self::UnreportedValue,
        Self::LeavesTheEnd,
        Self::TimerOutOfReach,
        Self::NeverFinishes,
    ];

    /// Words that only this error has.
    fn wording(self) -> &'static str {
        match self {
            Self::Unreachable => "nothing can enter",
            Self::Closed => "no route leads",
            Self::AlwaysRefused => "always refused",
            Self::BlockIsSkipped => "code never runs",
            Self::ShutsOut => "so the later arm",
            Self::UnreportedValue => "only leaves report",
            Self::LeavesTheEnd => "this `_` also leads out of",
            Self::TimerOutOfReach => "its arm never acts",
            Self::NeverFinishes => "no state that it matches can finish",
        }
    }
}

pub(super) struct Claim {
    pub(super) mistake: Mistake,
    /// Of the state or the arm that the error is on.
    pub(super) index: usize,
    pub(super) message: String,
}

/// Under the seed and the number of their machine. Any other error fails the test.
pub(super) fn by_machine() -> BTreeMap<(u64, usize), Vec<Claim>> {
    let path = env::var("MULTISTATE_MESSAGES").expect("`.ci/strict` sets MULTISTATE_MESSAGES");
    let mut claims = BTreeMap::<_, Vec<_>>::new();
    for line in fs::read_to_string(path).expect("the messages can be read").lines() {
        let record: Value = serde_json::from_str(line).expect("each line is JSON");
        let message = &record["message"];
        if message["level"] == "error" {
            let (machine, claim) = claim(message).unwrap_or_else(|| {
                panic!("this is none of strict's errors:\n{}", text(&message["rendered"]))
            });
            claims.entry(machine).or_default().push(claim);
        }
    }
    claims
}

fn claim(message: &Value) -> Option<((u64, usize), Claim)> {
    let words = text(&message["message"]);
    let mistake = Mistake::ALL.into_iter().find(|mistake| words.contains(mistake.wording()))?;
    let mut span = message["spans"].as_array()?.iter().find(|span| span["is_primary"] == true)?;
    // The error is a panic in a constant, so its span begins inside `panic!`.
    while !text(&span["file_name"]).ends_with("machines.rs") {
        span = span["expansion"].get("span")?;
    }
    let line = text(&span["text"][0]["text"]).trim();
    let mut label = line.rsplit_once("// ")?.1.split(' ');
    let machine = (label.next()?.parse().ok()?, label.next()?.parse().ok()?);
    let index = label.next()?.parse().ok()?;
    Some((machine, Claim { mistake, index, message: format!("{words}\n    {line}") }))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
