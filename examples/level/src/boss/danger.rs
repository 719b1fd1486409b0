//! Where the boss hurts, and where it is about to. Both are the boxes of its clips.

use super::{Keeper, TacticsStateId};
use crate::game::Blow;
use crate::{Vector, art};

/// A stretch of the arena's floor.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub middle: f32,
    pub half_width: f32,
}

impl Keeper {
    /// That of the frame which it shows.
    pub fn blow(&self) -> Option<Blow> {
        let (tactics, golem) = (self.tactics()?, &self.golem);
        let damage = match tactics.current() {
            TacticsStateId::Pound => tactics.states().pound.damage,
            TacticsStateId::Rush => tactics.states().rush.damage,
            TacticsStateId::Crash => tactics.states().crash.damage,
            _ => return None,
        };
        let area = golem.art.picture(tactics).area(art::BLOW)?;
        let (centre, half_size) = art::place(area, golem.feet, golem.facing);
        Some(Blow { centre, half_size, damage, push: Vector::new(golem.facing * 7.0, 8.0) })
    }

    /// The floor that an attack is about to cover, and how near that is, from 0 to 1.
    pub fn warning(&self) -> Option<(Span, f32)> {
        let (tactics, golem) = (self.tactics()?, &self.golem);
        let (states, elapsed) = (tactics.states(), tactics.elapsed());
        let (squat, soar) = (golem.length_of(&states.squat.clip), golem.length_of("Soar"));
        let (from, to) = (golem.plan.from, golem.plan.to);
        let (gone, whole, blow, places) = match tactics.current() {
            TacticsStateId::Raise => {
                (elapsed, golem.length_of(&states.raise.clip), &*states.pound.clip, [to; 2])
            }
            TacticsStateId::Crouch => {
                (elapsed, golem.length_of(&states.crouch.clip), "Rush", [from, to])
            }
            TacticsStateId::Squat => (elapsed, squat + soar, &*states.crash.clip, [to; 2]),
            TacticsStateId::Soar => (squat + elapsed, squat + soar, &*states.crash.clip, [to; 2]),
            _ => return None,
        };
        Some((self.floor_under(blow, places)?, (gone as f32 / whole as f32).min(1.0)))
    }

    /// What the clip's boxes cover, if it is played anywhere between the two places.
    fn floor_under(&self, clip: &str, places: [f32; 2]) -> Option<Span> {
        let clip = self.golem.art.clip(clip);
        let areas = (0..clip.length()).filter_map(|step| clip.picture(step).area(art::BLOW));
        let boxes = areas
            .flat_map(|area| places.map(|x| art::place(area, Vector::X * x, self.golem.facing)));
        let edges =
            boxes.map(|(centre, half_size)| (centre.x - half_size.x, centre.x + half_size.x));
        let (left, right) = edges.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))?;
        Some(Span { middle: left.midpoint(right), half_width: (right - left) / 2.0 })
    }
}
