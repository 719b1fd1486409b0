//! All that the game needs of rapier.

use rapier2d::parry::query::contact;
use rapier2d::prelude::*;

use crate::clock::STEP;
use crate::level::Block;

pub const GRAVITY: f32 = 24.525;

/// The solver leaves a resting body a hair above or inside the ground.
const TOUCHING_DISTANCE: f32 = 0.02;
/// The cosine of 30 degrees. A surface that is any steeper is no floor.
const FLOOR_NORMAL_Y: f32 = 0.866;

/// An upright capsule, as of the last step. The next step reads its `velocity`.
#[derive(Clone, Debug)]
pub struct Body {
    pub velocity: Vector,
    position: Vector,
    previous_position: Vector,
    half_size: Vector,
    normals: Vec<Vector>,
    rigid_body: RigidBodyHandle,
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

    /// Whether its bounding box overlaps the given box.
    pub fn overlaps(&self, centre: Vector, half_size: Vector) -> bool {
        (self.position - centre).abs().cmplt(self.half_size + half_size).all()
    }
}

pub struct Physics {
    world: PhysicsWorld,
}

impl Physics {
    pub fn new(blocks: &[Block]) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::NEG_Y * GRAVITY;
        world.integration_parameters.dt = STEP;
        // Longer than a step's fall, so that a body stops at the floor and does not sink into it.
        world.integration_parameters.normalized_prediction_distance = 0.5;
        for block in blocks {
            let collider = ColliderBuilder::convex_hull(block).expect("a block has an area");
            world.insert_collider(collider.friction(0.0), None);
        }
        Self { world }
    }

    /// Adds a body that collides with the ground, and passes through other bodies.
    pub fn add_body(&mut self, position: Vector, half_size: Vector) -> Body {
        let groups =
            InteractionGroups::all().with_memberships(Group::GROUP_2).with_filter(Group::GROUP_1);
        let (rigid_body, _) = self.world.insert(
            RigidBodyBuilder::dynamic().translation(position).lock_rotations().can_sleep(false),
            // The states do all the braking, on walls too.
            ColliderBuilder::capsule_y(half_size.y - half_size.x, half_size.x)
                .friction(0.0)
                .collision_groups(groups),
        );
        Body {
            velocity: Vector::ZERO,
            position,
            previous_position: position,
            half_size,
            normals: Vec::new(),
            rigid_body,
        }
    }

    pub fn teleport(&mut self, body: &mut Body, position: Vector) {
        self.world.bodies[body.rigid_body].set_translation(position, true);
        (body.position, body.previous_position, body.velocity) = (position, position, Vector::ZERO);
        body.normals.clear();
    }

    pub fn step(&mut self, bodies: [&mut Body; 2]) {
        for body in &bodies {
            self.world.bodies[body.rigid_body].set_linvel(body.velocity, true);
        }
        self.world.step();
        for body in bodies {
            let moved = &self.world.bodies[body.rigid_body];
            body.previous_position = body.position;
            (body.position, body.velocity) = (moved.translation(), moved.linvel());
            body.normals = self.contact_normals(body);
        }
    }

    /// The normal of the nearest ground at most `reach` to the left or right of `body`.
    pub fn probe_wall(&self, body: &Body, reach: f32) -> Option<Vector> {
        let cast = |direction| {
            let ray = Ray::new(body.position, direction);
            let length = body.half_size.x + reach;
            self.world.cast_ray_and_get_normal(&ray, length, true, QueryFilter::only_fixed())
        };
        let hits = [Vector::NEG_X, Vector::X].into_iter().filter_map(cast).map(|(_, hit)| hit);
        hits.min_by(|a, b| a.time_of_impact.total_cmp(&b.time_of_impact)).map(|hit| hit.normal)
    }

    /// Asks afresh, since a step finds its contacts before it moves anything. By those, a fall
    /// would stop one step before the body is grounded, and `Land` would never see its speed.
    fn contact_normals(&self, body: &Body) -> Vec<Vector> {
        // Measuring from the capsule's spine keeps the normal exact when the gap is zero.
        let tip = Vector::Y * (body.half_size.y - body.half_size.x);
        let spine = Segment::new(-tip, tip);
        let pose = Pose::from_translation(body.position);
        let reach = body.half_size.x + TOUCHING_DISTANCE;
        let ground = self.world.colliders.iter().filter(|(_, block)| block.parent().is_none());
        ground
            .filter_map(|(_, block)| {
                contact(block.position(), block.shape(), &pose, &spine, reach).ok().flatten()
            })
            .map(|contact| contact.normal1)
            .collect()
    }
}
