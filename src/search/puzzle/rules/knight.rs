//! A knight makes the eight jumps of chess, over anything, onto an open cell.

use super::*;
use crate::maze::{Cell, Cost, Maze, Movement};
use crate::translation::msg;

/// Clockwise, from two up and one to the right.
const JUMPS: [(i8, i8); 8] =
    [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)];

struct Knight;

pub(super) fn build(maze: &Maze, _: &mut Setup) -> Result<Option<Box<dyn Rule>>, Unsupported> {
    let rules = maze.puzzle_rules();
    if rules.movement != Movement::Knight {
        return Ok(None);
    }
    if rules.breaks > 0 || maze.size().floors() > 1 {
        return Err(Unsupported::new(msg("A knight cannot break walls or take stairs.")));
    }
    Ok(Some(Box::new(Knight)))
}

impl Rule for Knight {
    fn successors(&self, maze: &Maze, from: PuzzleState, moves: &mut Vec<Move>) {
        moves.clear();
        let Cell { x, y, .. } = maze.size().cell(from.cell);
        for (dx, dy) in JUMPS {
            // A column or a row before the first wraps around, and so is outside too.
            let cell =
                Cell::new(x.wrapping_add_signed(dx.into()), y.wrapping_add_signed(dy.into()));
            if let Some(cost) = maze.cost(cell) {
                let to = PuzzleState { cell: maze.size().index(cell), ..from };
                moves.push(Move { way: Way::Jump(dx, dy), to, cost: u32::from(cost).into() });
            }
        }
    }

    /// One jump covers as much as three steps.
    fn estimate(&self, cell: Cell, without_it: &dyn Fn(Cell) -> Cost) -> Cost {
        let third = without_it(cell).bits() / 3;
        // Every path costs a whole number, so the estimate can be rounded up.
        Cost::from_bits(third.next_multiple_of(Cost::ONE.bits()))
    }
}
