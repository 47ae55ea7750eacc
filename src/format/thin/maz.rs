//! Micromouse `.maz`: a byte of wall bits for each cell, a column at a time from the bottom left.

use super::Rooms;
use crate::format::Reading;
use crate::maze::{Cell, Size};

/// `None` if this is not such a file.
pub(in crate::format) fn read(bytes: &[u8]) -> Option<Reading> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    let is_binary = bytes.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    // Some tools keep flags in the high bits. Such a file counts only if its outer wall is whole.
    let walled_in = bytes[..side].iter().all(|west| west & 8 != 0)
        && bytes.iter().step_by(side).all(|south| south & 4 != 0);
    let only_wall_bits = bytes.iter().all(|&byte| byte < 16) && bytes.iter().any(|&byte| byte > 0);
    if !is_binary || !(walled_in || only_wall_bits) {
        return None;
    }
    let side = side as u32;
    let mut rooms = Rooms::new(Size::new(side, side, 1).ok()?);
    for (&bits, at) in bytes.iter().zip(0..) {
        rooms.set_bits(Cell::new(at / side, side - 1 - at % side), bits);
    }
    Some(rooms.finish())
}
