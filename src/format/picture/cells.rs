//! Reads the cells, or the thin walls, that a lattice picks out of a picture.

use super::ink::InkMap;
use super::lattice::Lattice;
use super::markers;
use crate::format::thin::Rooms;
use crate::format::{Decision, ReadError, Reading};
use crate::maze::{Direction, Draft, PLAIN, SOLID, Size};

pub(super) fn read(ink: &InkMap, lattice: &Lattice) -> Result<Reading, ReadError> {
    let [across, down] = lattice.axes;
    let size = Size::new(across.cells, down.cells, 1)
        .map_err(|_| ReadError::new("the cell size is larger than the picture"))?;
    let open = size.cells().filter(|&cell| !lattice.is_solid(ink, cell));
    let marked = markers::find(ink, open.map(|cell| (cell, lattice.centre(cell))), size);
    let kind = if lattice.is_thin() { "cells with thin walls" } else { "tiles" };
    let pitch = (across.pitch * 100.0).round() / 100.0;
    let decisions =
        vec![Decision::new(format!("The picture was read as {size} {kind}, {pitch} pixels apart"))];
    if !lattice.is_thin() {
        let ground =
            size.cells().map(|cell| if lattice.is_solid(ink, cell) { SOLID } else { PLAIN });
        return Ok(Reading { draft: Draft::new(size, ground.collect()), marked, decisions });
    }
    let mut rooms = Rooms::new(size);
    rooms.marked = marked;
    rooms.decisions = decisions;
    rooms.may_be_micromouse = false;
    for cell in size.cells() {
        for side in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
            // Inner walls to the left and above were read with the cells on their other sides.
            let is_unread = matches!(side, Direction::Right | Direction::Down);
            if is_unread || size.beside(cell, side).is_none() {
                rooms.set(cell, side, lattice.has_wall(ink, cell, side));
            }
        }
        if lattice.is_solid(ink, cell) {
            rooms.fill(cell);
        }
    }
    Ok(rooms.finish())
}
