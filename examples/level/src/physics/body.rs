//! What a character knows of its body between two steps.

use rapier2d::prelude::{RigidBodyHandle, Vector};

/// The cosine of 30 degrees. A surface that is any steeper is no floor.
pub(super) const FLOOR_NORMAL_Y: f32 = 0.866;

/// An upright capsule, as of the last step. The next step reads its `velocity`.
#[derive(Clone, Debug)]
pub struct Body {
    pub velocity: Vector,
    /// Turns gravity off for the next step.
    pub is_weightless: bool,
    pub(super) ground_velocity: Vector,
    pub(super) position: Vector,
    pub(super) previous_position: Vector,
    pub(super) half_size: Vector,
    pub(super) normals: Vec<Vector>,
    pub(super) rigid_body: RigidBodyHandle,
}

impl Body {
    pub fn position(&self) -> Vector {
        self.position
    }

    /// The lowest point, `blend` of the way through the last step.
    pub fn feet(&self, blend: f32) -> Vector {
        self.previous_position.lerp(self.position, blend) - Vector::Y * self.half_size.y
    }

    /// Of each surface that it touches, pointing at the body.
    pub fn normals(&self) -> impl Iterator<Item = Vector> {
        self.normals.iter().copied()
    }

    /// The normals of what is too steep to stand on, but would lift a body that pushed against it.
    pub fn steep_normals(&self) -> impl Iterator<Item = Vector> {
        self.normals().filter(|normal| normal.y > 0.0 && normal.y < FLOOR_NORMAL_Y)
    }

    pub fn is_grounded(&self) -> bool {
        self.normals().any(|normal| normal.y >= FLOOR_NORMAL_Y)
    }

    /// The velocity of what it stands on, or last stood on.
    pub fn ground_velocity(&self) -> Vector {
        self.ground_velocity
    }

    /// Takes hold of something that stands still, which then counts as its last ground.
    pub fn hold_on(&mut self) {
        self.ground_velocity = Vector::ZERO;
    }

    /// Whether its bounding box overlaps the given box.
    pub fn overlaps(&self, centre: Vector, half_size: Vector) -> bool {
        (self.position - centre).abs().cmplt(self.half_size + half_size).all()
    }
}
