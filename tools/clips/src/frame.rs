//! What the file says of one frame.

/// A box on a frame, from a slice. It is in pixels from the canvas's top left corner, with y pointing down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    /// Its left edge.
    pub x: i32,
    /// Its top edge.
    pub y: i32,
    /// Never 0.
    pub width: u32,
    /// Never 0.
    pub height: u32,
    /// The slice's pivot, from the box's own corner.
    pub pivot: Option<[i32; 2]>,
}

/// Where a frame is in the sheet's image, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Its top left corner in the image.
    pub corner: [u32; 2],
    /// Its width and height.
    pub size: [u32; 2],
    /// Where that corner lies on the canvas. It is 0 unless the export has trimmed the frame.
    pub offset: [u32; 2],
    /// The width and height of the canvas.
    pub canvas: [u32; 2],
}

#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Frame {
    pub(crate) millis: u32,
    pub(crate) cell: Cell,
    pub(crate) markers: Vec<String>,
    pub(crate) areas: Vec<(String, Area)>,
}
