//! Shows a machine's clip on its entity's `Sprite`.

use std::marker::PhantomData;
use std::sync::Arc;

use bevy_app::{App, Plugin, PostUpdate};
use bevy_ecs::prelude::*;
use bevy_math::{Rect, UVec2, Vec2};
use bevy_sprite::{Anchor, Sprite, calculate_bounds_2d};
use multistate_clips::{Animated, Cell, Sheet};

use crate::MachineComponent;

/// The sheet that an entity's `Sprite` is cut by. A context can borrow it, for `lasts(..)` and the like.
///
/// Put another sheet in it to reload the file. Each is checked against the machine, and what it lacks
/// is logged as an error.
#[derive(Component, Clone, Debug)]
#[require(Sprite)]
pub struct Clips {
    /// Entities share it.
    pub sheet: Arc<Sheet>,
    /// The point of the whole canvas that is at the entity's place. The entity's own `Anchor` follows from it.
    pub anchor: Anchor,
}

impl Clips {
    /// With the canvas centred on the entity.
    pub fn new(sheet: impl Into<Arc<Sheet>>) -> Self {
        Self { sheet: sheet.into(), anchor: Anchor::CENTER }
    }
}

/// Shows the frame of each machine of the type `M` that has [`Clips`], in `PostUpdate`.
///
/// It sets the `Sprite`'s `rect`, or its index if it has an atlas, and leaves it alone while the frame stays.
///
/// ```
#[doc = include_str!("door.md")]
#[doc = include_str!("animated_door.md")]
/// # let (sheet, image) = (Sheet::default(), Handle::default());
/// app.add_plugins((MachinePlugin::<Door>::new(), ClipsPlugin::<Door>::default()));
/// app.world_mut().spawn((Fresh::<Door>::default(), Clips::new(sheet), bevy_sprite::Sprite::from_image(image)));
/// ```
pub struct ClipsPlugin<M>(PhantomData<fn() -> M>);

impl<M> Default for ClipsPlugin<M> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<M: MachineComponent + Animated> Plugin for ClipsPlugin<M> {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, show::<M>.before(calculate_bounds_2d));
    }
}

type Shown<'a, M> = (Entity, Ref<'a, M>, Ref<'a, Clips>, &'a mut Sprite, &'a mut Anchor);

fn show<M: MachineComponent + Animated>(mut shown: Query<Shown<M>>) {
    for (entity, machine, clips, mut sprite, mut anchor) in &mut shown {
        if (machine.is_added() || clips.is_changed())
            && let Err(error) = clips.sheet.check(&*machine)
        {
            log::error!("the sheet of {entity} does not fit its machine: {error}");
        }
        let picture = clips.sheet.picture(&*machine);
        let cell = picture.cell();
        anchor.set_if_neq(anchor_in(cell, clips.anchor, &sprite));
        if sprite.texture_atlas.is_none() {
            let rect =
                Rect::from_corners(vector(cell.corner), vector(cell.corner) + vector(cell.size));
            sprite.map_unchanged(|sprite| &mut sprite.rect).set_if_neq(Some(rect));
        } else if let Some(atlas) =
            sprite.reborrow().filter_map_unchanged(|sprite| sprite.texture_atlas.as_mut())
        {
            atlas.map_unchanged(|atlas| &mut atlas.index).set_if_neq(picture.frame());
        }
    }
}

/// Puts a trimmed frame where it was on the canvas. A flip mirrors the whole canvas.
fn anchor_in(cell: Cell, of_canvas: Anchor, sprite: &Sprite) -> Anchor {
    let (size, canvas) = (vector(cell.size), vector(cell.canvas));
    let sign = |is_negative| if is_negative { -1.0 } else { 1.0 };
    // The file's y points down.
    let axes = Vec2::new(sign(sprite.flip_x), -sign(sprite.flip_y));
    let centre = (vector(cell.offset) + (size - canvas) / 2.0) * axes;
    Anchor((of_canvas.0 * canvas - centre) / size.max(Vec2::ONE))
}

fn vector(pixels: [u32; 2]) -> Vec2 {
    UVec2::from(pixels).as_vec2()
}
