//! What a program's mazes must be like, besides what its problem promises.

use std::sync::Arc;

use crate::maze::{Cell, Maze, Size};
use crate::translation::tr;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MazeShape {
    /// The size of every maze, if that is fixed.
    pub size: Option<Size>,
    /// The start and the goal, where they are fixed.
    pub endpoints: [Option<Cell>; 2],
    /// Whether walls run around the edge, except at a start or a goal that lies in it.
    pub has_walls_around: bool,
    /// The longest side that fits in the program's arrays.
    pub max_side: Option<usize>,
    /// Whether a program that tries every path must be able to finish.
    pub has_few_paths: bool,
    /// The maze that is written into the program.
    pub own_maze: Option<Arc<Maze>>,
}

impl MazeShape {
    /// Why a program cannot be given this maze, if that is so.
    pub(super) fn misfit(&self, maze: &Maze) -> Option<String> {
        let (size, ends) = (maze.size(), [maze.start(), maze.goals()[0]]);
        let is_gap =
            |cell: Cell| size.is_on_edge(cell) && maze.is_open(cell) && !ends.contains(&cell);
        let moved =
            (0..2).find_map(|at| self.endpoints[at].filter(|&end| end != ends[at]).zip(Some(at)));
        Some(match (self.size, self.max_side, moved) {
            (Some(own), ..) if own != size => {
                tr!("the program takes only mazes of {size}", size = own)
            }
            (None, Some(side), _) if size.width().max(size.height()) as usize > side => {
                tr!("the program's arrays may not hold more than {side} rows and columns", side)
            }
            (.., Some((Cell { x, y, .. }, 0))) => {
                tr!("the program always starts at row {y}, column {x}", y, x)
            }
            (.., Some((Cell { x, y, .. }, _))) => {
                tr!("the program's goal is always at row {y}, column {x}", y, x)
            }
            _ if self.has_walls_around && size.cells().any(is_gap) => {
                tr("the program counts on a border of walls, which this maze lacks").to_owned()
            }
            _ => return None,
        })
    }
}
