//! Finds, before the game starts, each name that a machine asks for and a file lacks.

use multistate::{Graph, Id};

use crate::animated::Audience;
use crate::error::nearest;
use crate::{Animated, Clip, Error, Sheet, Stage};

impl Sheet {
    /// Sees to it that every leaf has a clip, in the machines that it shows too, and that each of
    /// those is here. So must be the names in [`needs`](crate::Cue::needs), and each `marker("..")`
    /// and `window("..")` that is written out in a leaf's `lasts`, or in the timer of an arm that names it.
    ///
    /// Call it after loading a file, and after settings have changed.
    ///
    /// # Errors
    ///
    /// With a line for each that is missing, which suggests the nearest.
    ///
    /// ```
    #[doc = include_str!("knight.md")]
    /// knight.states_mut().slash = Plays::new("Slash");
    /// let error = art.check(&knight).unwrap_err().to_string();
    /// assert_eq!(error, r#"`Slash` of `Knight` plays "Slash", but there is no such clip; did you mean "slash"?"#);
    /// ```
    pub fn check(&self, machine: &impl Animated) -> Result<(), Error> {
        Names { clips: self.names().collect(), sheet: Some(self), mistakes: Vec::new() }
            .verdict(machine)
    }
}

/// [`Sheet::check`] for an engine that has the clips itself, under these names.
///
/// # Errors
///
/// With a line for each leaf that has no clip, or one that is not among them.
///
/// ```
#[doc = include_str!("knight.md")]
/// assert!(multistate_clips::check_names(&knight, ["stand"]).is_err());
/// ```
pub fn check_names<'n>(
    machine: &impl Animated,
    clips: impl IntoIterator<Item = &'n str>,
) -> Result<(), Error> {
    Names { clips: clips.into_iter().collect(), sheet: None, mistakes: Vec::new() }.verdict(machine)
}

/// What a leaf says to a check.
pub(crate) trait Rehearsal {
    fn plays(&mut self, clip: &str);
    fn needs(&mut self, clip: &str, name: &str);
    fn shows(&mut self, check: &dyn Fn(&mut Names<'_>));
}

pub(crate) struct Names<'a> {
    clips: Vec<&'a str>,
    sheet: Option<&'a Sheet>,
    mistakes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Marker,
    Window,
    Any,
}

impl Names<'_> {
    fn verdict(mut self, machine: &impl Animated) -> Result<(), Error> {
        self.of_machine(machine);
        if self.mistakes.is_empty() { Ok(()) } else { Err(Error(self.mistakes.join("\n"))) }
    }

    pub(crate) fn of_machine<M: Animated>(&mut self, machine: &M) {
        for &id in M::StateId::ALL {
            let subject = format!("`{id}` of `{}`", M::GRAPH.name());
            let mut leaf = Leaf { names: self, subject, played: Vec::new(), shows_machine: false };
            machine.animate(id, &mut Stage(Audience::Check(&mut leaf)));
            if leaf.played.is_empty() && !leaf.shows_machine {
                leaf.complain("has no clip; play one for it in `animate`".to_owned());
            }
            timers(&M::GRAPH, id.name()).for_each(|timer| leaf.check_timer(timer));
        }
    }
}

struct Leaf<'l, 'a> {
    names: &'l mut Names<'a>,
    subject: String,
    played: Vec<String>,
    shows_machine: bool,
}

impl Rehearsal for Leaf<'_, '_> {
    fn plays(&mut self, clip: &str) {
        self.played.push(clip.to_owned());
        self.has_clip("plays", clip);
    }

    fn needs(&mut self, clip: &str, name: &str) {
        self.look_for(&[clip.to_owned()], Kind::Any, name);
    }

    fn shows(&mut self, check: &dyn Fn(&mut Names<'_>)) {
        self.shows_machine = true;
        check(self.names);
    }
}

impl Leaf<'_, '_> {
    /// A timer is about the clips that it names, or else about the leaf's own.
    fn check_timer(&mut self, timer: &str) {
        let named: Vec<_> = literals(timer, "clip").map(str::to_owned).collect();
        if self.names.sheet.is_some() {
            named.iter().for_each(|clip| self.has_clip("is timed by", clip));
        }
        let clips = if named.is_empty() { self.played.clone() } else { named };
        for (method, kind) in [("marker", Kind::Marker), ("window", Kind::Window)] {
            literals(timer, method).for_each(|name| self.look_for(&clips, kind, name));
        }
    }

    fn has_clip(&mut self, verb: &str, clip: &str) {
        if !self.names.clips.contains(&clip) {
            let hint = nearest(clip, self.names.clips.iter().copied());
            self.complain(format!("{verb} {clip:?}, but there is no such clip{hint}"));
        }
    }

    /// A clip that is missing has had its own line.
    fn look_for(&mut self, clips: &[String], kind: Kind, name: &str) {
        let Some(sheet) = self.names.sheet else { return };
        let found: Vec<_> =
            clips.iter().filter_map(|clip| Some((clip, sheet.clips.get(clip)?))).collect();
        let names = || found.iter().flat_map(|(_, clip)| names_in(clip, kind));
        if let Some((clip, _)) = found.first().filter(|_| names().all(|other| other != name)) {
            let noun = match kind {
                Kind::Marker => "marker",
                Kind::Window => "window",
                Kind::Any => "marker, window or box",
            };
            self.complain(format!(
                "needs the {noun} {name:?}, but {clip:?} has none of that name{}",
                nearest(name, names())
            ));
        }
    }

    fn complain(&mut self, what: String) {
        let mistake = format!("{} {what}", self.subject);
        if !self.names.mistakes.contains(&mistake) {
            self.names.mistakes.push(mistake);
        }
    }
}

fn names_in(clip: &Clip, kind: Kind) -> impl Iterator<Item = &str> {
    let markers =
        clip.played().flat_map(|frame| &frame.markers).filter(move |_| kind != Kind::Window);
    let windows = clip.windows.iter().map(|(name, _)| name).filter(move |_| kind != Kind::Marker);
    let areas = clip
        .played()
        .flat_map(|frame| &frame.areas)
        .map(|(name, _)| name)
        .filter(move |_| kind == Kind::Any);
    markers.chain(windows).chain(areas).map(String::as_str)
}

/// The text of the leaf's `lasts`, and of the timer of each arm that names it.
fn timers(graph: &Graph, leaf: &'static str) -> impl Iterator<Item = &'static str> {
    let arms = graph.arms().iter().filter(move |arm| arm.pattern().contains(&leaf));
    let of_arms = arms.flat_map(|arm| [arm.after(), arm.at(), arm.during(), arm.every()]);
    let own = graph.states().iter().filter(move |state| state.name() == leaf);
    own.map(|state| state.lasts()).chain(of_arms).flatten()
}

/// The `x` of each `.method("x")` in the code. One with an escape is left to `needs`.
fn literals<'c>(code: &'c str, method: &'c str) -> impl Iterator<Item = &'c str> {
    code.match_indices(method).filter_map(move |(start, _)| {
        code[..start].trim_end().strip_suffix('.')?;
        let argument = code[start + method.len()..].trim_start().strip_prefix('(')?;
        let (name, _) = argument.trim_start().strip_prefix('"')?.split_once('"')?;
        (!name.contains('\\')).then_some(name)
    })
}
