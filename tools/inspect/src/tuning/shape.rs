//! The type of a setting, so that the page can give it a control that fits. A value alone would not
//! tell an enum's other variants, or what a `None` could hold.

use std::cell::Cell;

use multistate::Tunable;
use serde::Serialize;
use serde_json::{Value, json};

use super::probe::{Asked, Probe, Turn};

/// A type may contain itself. Beyond these limits it is edited as JSON.
const DEEPEST: usize = 6;
const MOST_PROBES: usize = 400;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Shape {
    Switch,
    /// By the name of its type, as is a real.
    Whole {
        name: &'static str,
    },
    Real {
        name: &'static str,
    },
    Text,
    Letter,
    Unit,
    Option {
        of: Box<Shape>,
    },
    List {
        of: Box<Shape>,
    },
    Tuple {
        items: Vec<Shape>,
    },
    Struct {
        fields: Vec<(&'static str, Shape)>,
    },
    /// A variant with no data has no shape.
    Enum {
        variants: Vec<(&'static str, Option<Shape>)>,
    },
    Other,
}

pub(super) fn of(machine: &mut impl Tunable, path: &[String]) -> Shape {
    let route = path.iter().cloned().map(Turn::Field).collect();
    let mut ask = |route: &[Turn]| {
        let asked = Cell::new(None);
        // A probe always ends in an error, so the machine stays as it is.
        _ = machine.retune(Probe { route, asked: &asked });
        asked.get()
    };
    Explorer { ask: &mut ask, route, deepest: path.len() + DEEPEST, probes: 0 }.shape()
}

struct Explorer<'a> {
    ask: &'a mut dyn FnMut(&[Turn]) -> Option<Asked>,
    route: Vec<Turn>,
    deepest: usize,
    probes: usize,
}

impl Explorer<'_> {
    fn after(&mut self, turn: Turn) -> Option<Shape> {
        self.route.push(turn);
        let asked = self.ask();
        let shape = (!matches!(asked, Some(Asked::NoData))).then(|| self.shape_of(asked));
        self.route.pop();
        shape
    }

    fn part(&mut self, turn: Turn) -> Shape {
        self.after(turn).unwrap_or(Shape::Other)
    }

    fn ask(&mut self) -> Option<Asked> {
        self.probes += 1;
        let may_go_on = self.route.len() <= self.deepest && self.probes <= MOST_PROBES;
        may_go_on.then(|| (self.ask)(&self.route)).flatten()
    }

    fn shape(&mut self) -> Shape {
        let asked = self.ask();
        self.shape_of(asked)
    }

    fn shape_of(&mut self, asked: Option<Asked>) -> Shape {
        match asked {
            Some(Asked::Switch) => Shape::Switch,
            Some(Asked::Whole(name)) => Shape::Whole { name },
            Some(Asked::Real(name)) => Shape::Real { name },
            Some(Asked::Text) => Shape::Text,
            Some(Asked::Letter) => Shape::Letter,
            Some(Asked::Unit) => Shape::Unit,
            Some(Asked::Option) => Shape::Option { of: self.part(Turn::Some).into() },
            Some(Asked::List) => Shape::List { of: self.part(Turn::Item(Vec::new())).into() },
            Some(Asked::Tuple(length)) => {
                let mut items = Vec::new();
                for _ in 0..length {
                    items.push(self.part(Turn::Item(items.iter().map(Shape::sample).collect())));
                }
                Shape::Tuple { items }
            }
            Some(Asked::Struct(names)) => {
                let field = |&name: &&'static str| (name, self.part(Turn::Field(name.to_owned())));
                Shape::Struct { fields: names.iter().map(field).collect() }
            }
            Some(Asked::Enum(names)) => {
                let variant = |&name| (name, self.after(Turn::Variant(name)));
                Shape::Enum { variants: names.iter().map(variant).collect() }
            }
            Some(Asked::NoData) | None => Shape::Other,
        }
    }
}

impl Shape {
    /// Some value of this shape, to get past an item of a tuple.
    fn sample(&self) -> Value {
        match self {
            Self::Switch => json!(false),
            Self::Whole { .. } | Self::Real { .. } => json!(1),
            Self::Text | Self::Letter => json!("a"),
            Self::Unit | Self::Option { .. } | Self::Other => Value::Null,
            Self::List { .. } => json!([]),
            Self::Tuple { items } => items.iter().map(Self::sample).collect(),
            Self::Struct { fields } => {
                fields.iter().map(|(name, it)| (*name, it.sample())).collect()
            }
            Self::Enum { variants } => match variants.first() {
                Some((name, Some(data))) => json!({ *name: data.sample() }),
                first => json!(first.map(|(name, _)| name)),
            },
        }
    }
}
