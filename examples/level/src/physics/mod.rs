//! All that the game needs of rapier.

mod body;

use rapier2d::parry::query::contact;
use rapier2d::prelude::*;

pub use self::body::Body;
use self::body::FLOOR_NORMAL_Y;
use crate::clock::STEP;
use crate::level::Level;
use crate::platform::{self, Platform};

pub const GRAVITY: f32 = 24.525;

/// The solver leaves a resting body a hair above or inside the ground.
const TOUCHING_DISTANCE: f32 = 0.02;

/// A surface that a body touches.
struct Contact {
    normal: Vector,
    velocity: Vector,
}

pub struct Physics {
    world: PhysicsWorld,
    platforms: [(Platform, RigidBodyHandle); 2],
    steps: u32,
}

impl Physics {
    pub fn new(level: &Level) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::NEG_Y * GRAVITY;
        world.integration_parameters.dt = STEP;
        // Longer than a step's fall, so that a body stops at the floor and does not sink into it.
        world.integration_parameters.normalized_prediction_distance = 0.5;
        for block in &level.blocks {
            let collider = ColliderBuilder::convex_hull(block).expect("a block has an area");
            world.insert_collider(collider.friction(0.0), None);
        }
        let platforms = [level.ferry, level.lift].map(|platform| {
            let half = platform::HALF_SIZE;
            let (handle, _) = world.insert(
                RigidBodyBuilder::kinematic_velocity_based().translation(platform.top(0)),
                ColliderBuilder::cuboid(half.x, half.y)
                    .translation(Vector::NEG_Y * half.y)
                    .friction(0.0),
            );
            (platform, handle)
        });
        Self { world, platforms, steps: 0 }
    }

    /// How many steps it has taken, which is the time in the platforms' timetables.
    pub fn steps(&self) -> u32 {
        self.steps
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
            is_weightless: false,
            ground_velocity: Vector::ZERO,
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
        body.hold_on();
    }

    pub fn step(&mut self, bodies: [&mut Body; 2]) {
        self.steps += 1;
        for (platform, handle) in self.platforms {
            let moving = &mut self.world.bodies[handle];
            moving.set_linvel((platform.top(self.steps) - moving.translation()) / STEP, true);
        }
        for body in &bodies {
            let moving = &mut self.world.bodies[body.rigid_body];
            moving.set_linvel(body.velocity, true);
            // Gravity acts in substeps, so a velocity that only cancelled it would drift.
            moving.set_gravity_scale(if body.is_weightless { 0.0 } else { 1.0 }, true);
        }
        self.world.step();
        for body in bodies {
            let moved = &self.world.bodies[body.rigid_body];
            body.previous_position = body.position;
            (body.position, body.velocity) = (moved.translation(), moved.linvel());
            body.is_weightless = false;
            let contacts = self.contacts(body);
            body.normals = contacts.iter().map(|contact| contact.normal).collect();
            // Astride two floors, the one that is more squarely underfoot carries it.
            let floors = contacts.iter().filter(|contact| contact.normal.y >= FLOOR_NORMAL_Y);
            if let Some(floor) = floors.max_by(|a, b| a.normal.y.total_cmp(&b.normal.y)) {
                body.ground_velocity = floor.velocity;
            }
        }
    }

    /// The normal of the nearest ground at most `reach` to the left or right of `body`.
    pub fn probe_wall(&self, body: &Body, reach: f32) -> Option<Vector> {
        let cast = |direction| {
            let ray = Ray::new(body.position, direction);
            let length = body.half_size.x + reach;
            self.world.cast_ray_and_get_normal(&ray, length, true, QueryFilter::exclude_dynamic())
        };
        let hits = [Vector::NEG_X, Vector::X].into_iter().filter_map(cast).map(|(_, hit)| hit);
        hits.min_by(|a, b| a.time_of_impact.total_cmp(&b.time_of_impact)).map(|hit| hit.normal)
    }

    /// Asks afresh, since a step finds its contacts before it moves anything. By those, a fall
    /// would stop one step before the body is grounded, and `Land` would never see its speed.
    fn contacts(&self, body: &Body) -> Vec<Contact> {
        // Measuring from the capsule's spine keeps the normal exact when the gap is zero.
        let tip = Vector::Y * (body.half_size.y - body.half_size.x);
        let spine = Segment::new(-tip, tip);
        let pose = Pose::from_translation(body.position);
        let reach = body.half_size.x + TOUCHING_DISTANCE;
        let touch = |(_, block): (_, &Collider)| {
            let velocity = match block.parent().map(|handle| &self.world.bodies[handle]) {
                None => Vector::ZERO,
                Some(platform) if platform.is_kinematic() => platform.linvel(),
                Some(_) => return None,
            };
            let found = contact(block.position(), block.shape(), &pose, &spine, reach).ok()??;
            Some(Contact { normal: found.normal1, velocity })
        };
        self.world.colliders.iter().filter_map(touch).collect()
    }
}
