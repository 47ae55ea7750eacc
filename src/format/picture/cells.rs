//! Reads the cells, or the thin walls, that a lattice picks out of a picture.

use super::ink::InkMap;
use super::lattice::Lattice;
use super::markers;
use crate::format::detection::WallLine;
use crate::format::thin::Rooms;
use crate::format::{Decision, ReadError, Reading};
use crate::maze::{Cell, Direction, Draft, PLAIN, SOLID, Size};
use crate::translation::tr;

/// A wall whose shade is this near the threshold is faint or broken.
const DOUBTFUL_SHADES: u8 = 20;

pub(super) fn read(
    ink: &InkMap,
    lattice: &Lattice,
    doubtful_walls: &mut Vec<WallLine>,
) -> Result<Reading, ReadError> {
    let [across, down] = lattice.axes;
    let size = Size::new(across.cells, down.cells, 1)
        .map_err(|_| ReadError::new(tr("the cell size is larger than the picture")))?;
    let ground: Vec<u8> =
        size.cells().map(|cell| if lattice.is_solid(ink, cell) { SOLID } else { PLAIN }).collect();
    let is_open = |cell: Cell| ground[size.index(cell) as usize] != SOLID;
    let open = || size.cells().filter(|&cell| is_open(cell));
    let marked = markers::find(ink, open().map(|cell| (cell, lattice.centre(cell))), size);

    let is_thin = lattice.is_thin() && !lattice.is_ruled(ink);
    let pitch = (across.pitch * 100.0).round() / 100.0;
    let decision = Decision::new(if is_thin {
        tr!(
            "The picture was read as {size} cells with thin walls, {pitch} pixels apart",
            size,
            pitch
        )
    } else {
        tr!("The picture was read as {size} tiles, {pitch} pixels apart", size, pitch)
    });
    if !is_thin {
        return Ok(Reading::new(Draft::new(size, ground), marked).after(vec![decision]));
    }
    let mut rooms = Rooms::new(size);
    (rooms.marked, rooms.decisions, rooms.may_be_micromouse) = (marked, vec![decision], false);
    for cell in size.cells() {
        for side in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
            // Inner walls to the left and above were read with the cells on their other sides.
            let is_far = matches!(side, Direction::Right | Direction::Down);
            if !is_far && size.beside(cell, side).is_some() {
                continue;
            }
            let shade = lattice.wall_shade(ink, cell, side);
            rooms.set(cell, side, shade < ink.threshold);
            if shade.abs_diff(ink.threshold) < DOUBTFUL_SHADES && is_open(cell) {
                let is_across = u32::from(matches!(side, Direction::Up | Direction::Down));
                let [x, y] = [
                    cell.x + u32::from(side == Direction::Right),
                    cell.y + u32::from(side == Direction::Down),
                ];
                doubtful_walls.push([[x, y], [x + is_across, y + 1 - is_across]]);
            }
        }
        if !is_open(cell) {
            rooms.fill(cell);
        }
    }
    if let Some(&[[x, y], _]) = doubtful_walls.first() {
        let choice = tr!(
            "Some walls are faint or broken, and may be misread ({count} in all)",
            count = doubtful_walls.len()
        );
        rooms.decisions.push(Decision::new(choice).because(tr!(
            "the first is near column {x}, row {y}",
            x,
            y
        )));
    }
    Ok(rooms.finish())
}
