//! What an artist has drawn, and the files that Aseprite would make of it.

use multistate_clips::Sheet;
use serde_json::{Map, Value, json};

pub(crate) const DIRECTIONS: [&str; 4] = ["forward", "reverse", "pingpong", "pingpong_reverse"];

/// On a canvas of 2 by 1. The right pixel of each frame is red by the frame's number.
#[derive(Clone, Default)]
pub(crate) struct Drawing {
    millis: Vec<u16>,
    /// The name, the first and last frame, the direction and the repeats.
    tags: Vec<(&'static str, u16, u16, &'static str, u16)>,
    markers: Vec<(usize, &'static str)>,
    /// Each key is a frame, then x, y, width and height.
    slices: Vec<(&'static str, Vec<[i32; 5]>)>,
}

impl Drawing {
    pub(crate) fn of(millis: &[u16]) -> Self {
        Self { millis: millis.to_vec(), ..Self::default() }
    }

    pub(crate) fn tag(
        mut self,
        name: &'static str,
        [from, to]: [u16; 2],
        direction: &'static str,
        repeats: u16,
    ) -> Self {
        self.tags.push((name, from, to, direction, repeats));
        self
    }

    pub(crate) fn marker(mut self, frame: usize, name: &'static str) -> Self {
        self.markers.push((frame, name));
        self
    }

    pub(crate) fn slice(mut self, name: &'static str, keys: &[[i32; 5]]) -> Self {
        self.slices.push((name, keys.to_vec()));
        self
    }

    pub(crate) fn sheet(&self, ticks_per_second: u32) -> Sheet {
        Sheet::from_aseprite(&self.aseprite(), ticks_per_second).unwrap()
    }

    pub(crate) fn sheets(&self, ticks_per_second: u32) -> [Sheet; 3] {
        let json =
            |as_hash| Sheet::from_json(self.json(as_hash).as_bytes(), ticks_per_second).unwrap();
        [self.sheet(ticks_per_second), json(false), json(true)]
    }

    pub(crate) fn json(&self, as_hash: bool) -> String {
        let frames = self.millis.iter().enumerate().map(|(number, millis)| {
            let frame =
                json!({ "frame": { "x": 2 * number, "y": 0, "w": 2, "h": 1 }, "duration": millis });
            if as_hash { format!(r#""art {number}.aseprite": {frame}"#) } else { frame.to_string() }
        });
        let tags = self.tags.iter().map(|&(name, from, to, direction, repeats)| {
            let mut tag = json!({ "name": name, "from": from, "to": to, "direction": direction });
            if repeats > 0 {
                tag["repeat"] = repeats.to_string().into();
            }
            tag
        });
        let cels = self.markers.iter().map(|(frame, data)| json!({ "frame": frame, "data": data }));
        let slices = self.slices.iter().map(|(name, keys)| {
            let key = |[frame, x, y, w, h]: &[i32; 5]| json!({ "frame": frame, "bounds": { "x": x, "y": y, "w": w, "h": h } });
            json!({ "name": name, "keys": Value::from_iter(keys.iter().map(key)) })
        });
        let meta = Map::from_iter([
            ("frameTags".to_owned(), tags.collect()),
            ("layers".to_owned(), json!([{ "name": "body", "cels": Value::from_iter(cels) }])),
            ("slices".to_owned(), slices.collect()),
        ]);
        let (frames, [open, close]) =
            (Vec::from_iter(frames).join(",\n"), if as_hash { ['{', '}'] } else { ['[', ']'] });
        format!("{{ \"frames\": {open}{frames}{close},\n\"meta\": {} }}\n", Value::from(meta))
    }

    /// With a visible layer, and a hidden one that covers it.
    pub(crate) fn aseprite(&self) -> Vec<u8> {
        let mut header = words(&[0xA5E0, self.millis.len() as u16, 2, 1, 32, 1]);
        header.resize(124, 0);
        let frames = self.millis.iter().enumerate().flat_map(|(number, &millis)| {
            let mut chunks = if number == 0 { self.first_chunks() } else { Vec::new() };
            chunks.push(cel(0, [number as u8, 0, 0, 255]));
            let marks = self.markers.iter().filter(|(frame, _)| *frame == number);
            chunks.extend(marks.map(|(_, name)| user_data(name)));
            chunks.push(cel(1, [255; 4]));
            let count = chunks.len() as u16;
            sized([words(&[0xF1FA, count, millis, 0, count, 0]), chunks.concat()].concat())
        });
        sized(header.into_iter().chain(frames).collect())
    }

    fn first_chunks(&self) -> Vec<Vec<u8>> {
        let layer = |flags| chunk(0x2004, &[words(&[flags, 0, 0, 0, 0, 0, 255, 0]), text("body")]);
        let tags = self.tags.iter().flat_map(|&(name, from, to, direction, repeats)| {
            let direction = DIRECTIONS.iter().position(|&word| word == direction).unwrap() as u8;
            [words(&[from, to]), vec![direction], words(&[repeats, 0, 0, 0, 0, 0]), text(name)]
                .concat()
        });
        let mut chunks = vec![
            layer(1),
            layer(0),
            chunk(0x2018, &[words(&[self.tags.len() as u16, 0, 0, 0, 0]), tags.collect()]),
        ];
        chunks.push(user_data("a note on a tag"));
        chunks.extend(self.slices.iter().map(|(name, keys)| {
            let numbers = keys.as_flattened().iter().flat_map(|number| number.to_le_bytes());
            chunk(
                0x2022,
                &[words(&[keys.len() as u16, 0, 0, 0, 0, 0]), text(name), numbers.collect()],
            )
        }));
        chunks
    }
}

fn cel(layer: u16, pixel: [u8; 4]) -> Vec<u8> {
    chunk(0x2005, &[words(&[layer, 1, 0]), vec![255], vec![0; 9], words(&[1, 1]), pixel.to_vec()])
}

/// It has an empty list of properties too.
fn user_data(note: &str) -> Vec<u8> {
    chunk(0x2020, &[words(&[5, 0]), text(note), words(&[8, 0, 0, 0])])
}

fn chunk(kind: u16, parts: &[Vec<u8>]) -> Vec<u8> {
    sized([words(&[kind]), parts.concat()].concat())
}

fn sized(bytes: Vec<u8>) -> Vec<u8> {
    [&(bytes.len() as u32 + 4).to_le_bytes()[..], &bytes].concat()
}

fn text(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16])[..], text.as_bytes()].concat()
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// `stand` loops. `slash` has the marker `whoosh`, the window `active` and the box `blade` in its second frame.
pub(crate) fn knight(wind_up: u16) -> Drawing {
    Drawing::of(&[500, 500, wind_up, 50, 150])
        .tag("stand", [0, 1], "forward", 0)
        .tag("slash", [2, 4], "forward", 1)
        .tag("active", [3, 3], "forward", 0)
        .marker(3, "whoosh")
        .slice("blade", &[[3, 18, 8, 14, 12], [4, 0, 0, 0, 0]])
}
