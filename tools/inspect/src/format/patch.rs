//! A text as its difference from the one before. Most calls are much like the last.

use super::write;

/// Appends `0` if nothing differs, or the pieces between commas that do, or else the whole text.
pub(crate) fn write_patch(line: &mut Vec<u8>, old: &str, new: &str) {
    if old == new {
        return line.push(b'0');
    }
    let start = line.len();
    if !write_pieces(line, old, new) || line.len() - start > new.len() {
        line.truncate(start);
        write(line, new);
    }
}

/// Says whether the texts have as many pieces as each other.
fn write_pieces(line: &mut Vec<u8>, old: &str, new: &str) -> bool {
    let mut old_pieces = old.as_bytes().split(|&byte| byte == b',');
    let (mut separator, mut start) = (b'[', 0);
    for (number, piece) in new.as_bytes().split(|&byte| byte == b',').enumerate() {
        let Some(old_piece) = old_pieces.next() else { return false };
        if piece != old_piece {
            line.push(separator);
            write(line, &(number, &new[start..start + piece.len()]));
            separator = b',';
        }
        start += piece.len() + 1;
    }
    line.push(b']');
    old_pieces.next().is_none()
}
