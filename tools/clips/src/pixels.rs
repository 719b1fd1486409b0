//! The frames of an Aseprite file, drawn into one image.

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::chunks::layer::{LayerFlags, LayerType};
use aseprite_loader::binary::header::Header;
use aseprite_loader::binary::raw_file::RawFile;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};

use crate::chunks::{damaged, parse, trimmed};
use crate::reading::too_much;
use crate::{Cell, Error};

/// What nearly every graphics card takes.
const LONGEST_SIDE: u32 = 8_192;
/// Of all the cels together, which bounds the time that drawing takes.
const MOST_PIXELS: usize = 1 << 30;
/// The loader's own constant has other bits too.
const REFERENCE_LAYER: u16 = 0x40;
/// Between two cells, so that a filter does not blend one frame into the next.
const GAP: u32 = 2;

/// The image for a sheet that was read by [`Sheet::from_aseprite`](crate::Sheet::from_aseprite).
///
/// ```
/// let error = multistate_clips::Pixels::from_aseprite(b"{}").unwrap_err();
/// assert_eq!(error.to_string(), "the file is not an Aseprite file");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// Its width and height.
    pub size: [u32; 2],
    /// Red, green, blue and alpha for each pixel, row by row from the top. Alpha is not premultiplied.
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// Draws the visible layers of every frame.
    ///
    /// # Errors
    ///
    /// If the file is damaged or has a tilemap, or if the image would be more than 8,192 pixels wide or high.
    pub fn from_aseprite(file: &[u8]) -> Result<Self, Error> {
        let file = &trimmed(file)?;
        let raw = parse(file)?;
        let grid = Grid::of(&raw.header);
        let size = grid.size();
        if size.iter().any(|&side| side > LONGEST_SIDE) {
            return Err(too_much("pixels along a side of its image", LONGEST_SIDE as usize));
        }
        check_cels(&raw)?;
        let mut file = AsepriteFile::load(file)
            .map_err(|_| damaged("its palette or a linked cel is missing"))?;
        for (number, image) in file.images.iter().enumerate() {
            let mut pixels = vec![0; 4 * usize::from(image.width) * usize::from(image.height)];
            file.load_image(number, &mut pixels)
                .map_err(|error| damaged(format_args!("a cel cannot be read: {error}")))?;
        }

        let (visible, [width, height]) =
            (visible_layers(&file), grid.canvas.map(|side| side as usize));
        let mut rgba = vec![0; 4 * size[0] as usize * size[1] as usize];
        for number in 0..file.frames.len() {
            arrange_cels(&mut file, number);
            let mut frame = vec![0; 4 * width * height];
            file.render_frame(number, &mut frame, &visible).map_err(damaged)?;
            let [left, top] = grid.cell(number).corner.map(|place| place as usize);
            for (y, row) in frame.chunks((4 * width).max(1)).enumerate() {
                rgba[4 * ((top + y) * size[0] as usize + left)..][..row.len()].copy_from_slice(row);
            }
        }
        Ok(Self { size, rgba })
    }
}

/// The loader takes all of this on trust.
fn check_cels(raw: &RawFile<'_>) -> Result<(), Error> {
    let chunks = || raw.frames.iter().flat_map(|frame| &frame.chunks);
    let (mut layers, mut largest, mut cels) = (0, 0, 0);
    for chunk in chunks() {
        match chunk {
            Chunk::Layer(layer) if matches!(layer.blend_mode, BlendMode::Unknown(_)) => {
                return Err(damaged(format_args!(
                    "the layer {:?} has an unknown blend mode",
                    layer.name
                )));
            }
            Chunk::Layer(layer)
                if matches!(layer.layer_type, LayerType::Normal | LayerType::Group) =>
            {
                layers += 1
            }
            Chunk::Layer(layer) => {
                return Err(Error(format!(
                    "the layer {:?} is a tilemap, which cannot be drawn; export a sprite sheet",
                    layer.name
                )));
            }
            _ => {}
        }
    }
    for chunk in chunks() {
        let Chunk::Cel(cel) = chunk else { continue };
        if usize::from(cel.layer_index) >= layers {
            return Err(damaged("a cel is in a layer that it lacks"));
        }
        if let CelContent::Image(image) = &cel.content {
            let pixels = usize::from(image.width) * usize::from(image.height);
            if !image.compressed
                && Some(image.data.len())
                    != raw.header.color_depth.pixel_size().map(|size| size * pixels)
            {
                return Err(damaged("a cel has the wrong number of pixels"));
            }
            largest = pixels.max(largest);
        }
        cels += 1;
    }
    if largest > (LONGEST_SIDE * LONGEST_SIDE) as usize
        || largest.saturating_mul(cels) > MOST_PIXELS
    {
        return Err(too_much("pixels in its cels", MOST_PIXELS));
    }
    Ok(())
}

/// A layer is hidden with any group around it, and a reference layer is the artist's own.
fn visible_layers(file: &AsepriteFile<'_>) -> LayerSelection {
    let mut hidden_from = None;
    let is_visible = |layer: &aseprite_loader::binary::chunks::layer::LayerChunk<'_>| {
        let is_reference = layer.flags.bits() & REFERENCE_LAYER != 0;
        let is_hidden = !layer.flags.contains(LayerFlags::VISIBLE) || is_reference;
        hidden_from = hidden_from
            .filter(|&level| level < layer.child_level)
            .or(is_hidden.then_some(layer.child_level));
        hidden_from.is_none()
    };
    LayerSelection::Mask(file.file.layers.iter().map(is_visible).collect())
}

/// The loader goes by layers alone, so a cel's own opacity and z-index are put in their terms.
fn arrange_cels(file: &mut AsepriteFile<'_>, frame: usize) {
    let cels = &file.file.frames[frame].cels;
    for ((layer, own), cel) in file.layers.iter_mut().zip(&file.file.layers).zip(cels) {
        let opacity = u16::from(own.opacity) * cel.as_ref().map_or(0, |cel| u16::from(cel.opacity));
        layer.opacity = ((opacity + 127) / 255) as u8;
    }
    file.frames[frame].cels.sort_by_key(|cel| {
        let lift = cels[cel.layer_index].as_ref().map_or(0, |cel| i64::from(cel.z_index));
        (cel.layer_index as i64 + lift, lift)
    });
}

/// The frames, in rows that make the image about square.
pub(crate) struct Grid {
    canvas: [u32; 2],
    columns: u32,
    frames: u32,
}

impl Grid {
    pub(crate) fn of(header: &Header) -> Self {
        let (canvas, frames) =
            ([header.width, header.height].map(u32::from), u32::from(header.frames));
        let [width, height] = canvas.map(|side| u64::from(side + GAP));
        Self {
            canvas,
            frames,
            columns: ((u64::from(frames) * height / width).isqrt() as u32).clamp(1, frames.max(1)),
        }
    }

    pub(crate) fn cell(&self, frame: usize) -> Cell {
        let (column, row) = (frame as u32 % self.columns, frame as u32 / self.columns);
        let corner = [column * (self.canvas[0] + GAP), row * (self.canvas[1] + GAP)];
        Cell { corner, size: self.canvas, offset: [0, 0], canvas: self.canvas }
    }

    fn size(&self) -> [u32; 2] {
        let rows = self.frames.div_ceil(self.columns).max(1);
        [self.columns * (self.canvas[0] + GAP) - GAP, rows * (self.canvas[1] + GAP) - GAP]
    }
}
