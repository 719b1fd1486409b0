//! Trims each frame, packs it into the image, and keeps the data.

use std::error::Error;
use std::fs;
use std::path::Path;

use multistate_level::art::BLOW;
use serde_json::{Value, json};
use tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};

const CANVAS: [u32; 2] = [256, 136];
const IMAGE: [u32; 2] = [1024, 600];
const GAP: u32 = 2;

/// In pixels of the canvas: x, y, width and height.
pub type Hitbox = [i32; 4];

pub struct Sheet {
    image: Pixmap,
    /// Where the next frame goes, and how far down the frames so far reach.
    corner: [u32; 2],
    bottom: u32,
    frames: Vec<Value>,
    tags: Vec<Value>,
    keys: Vec<Value>,
    hitbox: Option<Hitbox>,
}

impl Sheet {
    pub fn new() -> Self {
        let image = Pixmap::new(IMAGE[0], IMAGE[1]).unwrap();
        Self {
            image,
            corner: [0, 0],
            bottom: 0,
            frames: Vec::new(),
            tags: Vec::new(),
            keys: Vec::new(),
            hitbox: None,
        }
    }

    /// A clip that plays once. `draw` gets each frame's number, and returns its box.
    pub fn once(
        &mut self,
        name: &str,
        millis: &[u32],
        draw: impl Fn(&mut Pixmap, usize) -> Option<Hitbox>,
    ) {
        self.looped(name, millis, draw);
        self.tags.last_mut().unwrap()["repeat"] = "1".into();
    }

    pub fn looped(
        &mut self,
        name: &str,
        millis: &[u32],
        draw: impl Fn(&mut Pixmap, usize) -> Option<Hitbox>,
    ) {
        let from = self.frames.len();
        self.tags.push(json!({ "name": name, "from": from, "to": from + millis.len() - 1, "direction": "forward" }));
        for (number, duration) in millis.iter().enumerate() {
            let mut canvas = Pixmap::new(CANVAS[0], CANVAS[1]).unwrap();
            let hitbox = draw(&mut canvas, number);
            if hitbox != self.hitbox {
                self.hitbox = hitbox;
                self.keys.push(
                    json!({ "frame": from + number, "bounds": rect(hitbox.unwrap_or_default()) }),
                );
            }
            let drawn = drawn_part(&canvas);
            let (width, height) = (drawn.width() as i32, drawn.height() as i32);
            let [x, y] = self.pack(&canvas.clone_rect(drawn).unwrap());
            self.frames.push(json!({
                "duration": duration,
                "filename": format!("{name} {number}"),
                "frame": rect([x, y, width, height]),
                "spriteSourceSize": rect([drawn.x(), drawn.y(), width, height]),
                "sourceSize": { "w": CANVAS[0], "h": CANVAS[1] },
            }));
        }
    }

    fn pack(&mut self, frame: &Pixmap) -> [i32; 2] {
        if self.corner[0] + frame.width() > IMAGE[0] {
            self.corner = [0, self.bottom + GAP];
        }
        let [x, y] = self.corner.map(|place| place as i32);
        self.image.draw_pixmap(
            x,
            y,
            frame.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
        self.corner[0] += frame.width() + GAP;
        self.bottom = self.bottom.max(self.corner[1] + frame.height());
        assert!(self.bottom <= IMAGE[1], "the image is full");
        [x, y]
    }

    /// One frame to a line, so that a duration is easy to find and edit.
    pub fn save(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        let [frames, tags, keys] = [&self.frames, &self.tags, &self.keys]
            .map(|list| Vec::from_iter(list.iter().map(|item| format!("  {item}"))).join(",\n"));
        let slices = format!("[{{\"name\": \"{BLOW}\", \"keys\": [\n{keys}\n]}}]");
        let meta = format!(
            "{{\"image\": \"sheet.png\", \"frameTags\": [\n{tags}\n], \"slices\": {slices}}}"
        );
        self.image.save_png(path.with_extension("png"))?;
        Ok(fs::write(path, format!("{{\"frames\": [\n{frames}\n], \"meta\": {meta}}}\n"))?)
    }
}

fn rect([x, y, w, h]: [i32; 4]) -> Value {
    json!({ "x": x, "y": y, "w": w, "h": h })
}

fn drawn_part(canvas: &Pixmap) -> IntRect {
    let places = (0..).zip(canvas.pixels()).filter(|(_, pixel)| pixel.alpha() > 0);
    let (xs, ys): (Vec<i32>, Vec<i32>) =
        places.map(|(place, _)| (place % CANVAS[0] as i32, place / CANVAS[0] as i32)).unzip();
    let [(left, right), (top, bottom)] =
        [xs, ys].map(|all| (*all.iter().min().unwrap(), all.iter().max().unwrap() + 1));
    IntRect::from_ltrb(left, top, right, bottom).unwrap()
}
